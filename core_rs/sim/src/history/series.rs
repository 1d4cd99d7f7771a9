//! A ring of entries in time order that can sum up any range in bounded time.

use std::ops::Range;
use std::sync::Arc;

const GROUP: usize = 16;
const PAGE: usize = GROUP * GROUP;

/// What is kept of a run of entries. The default is that of no entries.
pub trait Summary: Copy + Default {
    fn merge(self, later: Self) -> Self;
}

impl Summary for () {
    fn merge(self, (): ()) {}
}

pub trait Entry: Copy + Default {
    type Summary: Summary;
    fn time_ns(&self) -> u64;
    fn summary(&self, index: usize) -> Self::Summary;
}

#[derive(Clone)]
struct Page<T: Entry> {
    entries: [T; PAGE],
    groups: [T::Summary; GROUP],
    whole: T::Summary,
}

/// An entry keeps its index for ever. Clones share their pages until one side writes, so a snapshot is nearly free.
#[derive(Clone)]
pub struct Series<T: Entry> {
    pages: Vec<Arc<Page<T>>>,
    end: usize,
}

impl<T: Entry> Series<T> {
    /// Takes all its memory now. The oldest entries go a page at a time, so up to a page fewer are held.
    pub fn new(capacity: usize) -> Self {
        let page = Page { entries: [T::default(); PAGE], groups: Default::default(), whole: Default::default() };
        let count = capacity.div_ceil(PAGE).next_power_of_two();
        Self { pages: (0..count).map(|_| Arc::new(page.clone())).collect(), end: 0 }
    }

    /// The indices that are still held.
    pub fn kept(&self) -> Range<usize> {
        self.end.div_ceil(PAGE).saturating_sub(self.pages.len()) * PAGE..self.end
    }

    /// The time from which nothing has been dropped.
    pub fn whole_since_ns(&self) -> u64 {
        let first = self.kept().start;
        if first == 0 { 0 } else { self.at(first).time_ns() }
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.kept().contains(&index).then(|| self.at(index))
    }

    pub fn last(&self) -> Option<&T> {
        self.get(self.end.wrapping_sub(1))
    }

    pub fn iter(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = (usize, &T)> {
        self.clip(range).map(|index| (index, self.at(index)))
    }

    /// Returns the entry's index.
    pub fn push(&mut self, entry: T) -> usize {
        let index = self.end;
        self.end += 1;
        let (page, summary) = (self.page_mut(index), entry.summary(index));
        page.entries[index % PAGE] = entry;
        let group = &mut page.groups[index % PAGE / GROUP];
        *group = if index.is_multiple_of(GROUP) { summary } else { group.merge(summary) };
        page.whole = if index.is_multiple_of(PAGE) { summary } else { page.whole.merge(summary) };
        index
    }

    /// Changes an entry, if it is still held. Its time must stay as it is.
    pub fn amend(&mut self, index: usize, change: impl FnOnce(&mut T)) {
        if !self.kept().contains(&index) {
            return;
        }
        change(&mut self.page_mut(index).entries[index % PAGE]);
        let (group_start, page_start) = (index - index % GROUP, index - index % PAGE);
        let members = self.iter(group_start..group_start + GROUP).map(|(index, entry)| entry.summary(index));
        let group = members.fold(T::Summary::default(), Summary::merge);
        let used = (self.end - page_start).min(PAGE).div_ceil(GROUP);
        let page = self.page_mut(index);
        page.groups[index % PAGE / GROUP] = group;
        page.whole = page.groups[..used].iter().copied().fold(T::Summary::default(), Summary::merge);
    }

    #[inline]
    pub fn summary(&self, range: Range<usize>) -> T::Summary {
        let Range { start: mut index, end } = self.clip(range);
        let mut total = T::Summary::default();
        while index < end {
            let page = self.page(index);
            let (part, length) = if !index.is_multiple_of(GROUP) || end - index < GROUP {
                (page.entries[index % PAGE].summary(index), 1)
            } else if !index.is_multiple_of(PAGE) || end - index < PAGE {
                (page.groups[index % PAGE / GROUP], GROUP)
            } else {
                (page.whole, PAGE)
            };
            (total, index) = (total.merge(part), index + length);
        }
        total
    }

    /// The index of the first entry at or after a time, or the end.
    pub fn find(&self, time_ns: u64) -> usize {
        self.find_from(self.kept().start, time_ns)
    }

    /// Like `find`, and quick when the answer lies shortly after the held index `from`.
    #[inline]
    pub fn find_from(&self, from: usize, time_ns: u64) -> usize {
        let (mut low, mut high, mut stride) = (from, from, 1);
        while high < self.end && self.at(high).time_ns() < time_ns {
            (low, high, stride) = (high + 1, (high + stride).min(self.end), stride * 2);
        }
        while low < high {
            let middle = low.midpoint(high);
            if self.at(middle).time_ns() < time_ns { low = middle + 1 } else { high = middle }
        }
        low
    }

    pub fn between(&self, times_ns: Range<u64>) -> Range<usize> {
        let start = self.find(times_ns.start);
        start..self.find_from(start, times_ns.end)
    }

    fn clip(&self, range: Range<usize>) -> Range<usize> {
        let kept = self.kept();
        range.start.max(kept.start)..range.end.min(kept.end)
    }

    fn at(&self, index: usize) -> &T {
        &self.page(index).entries[index % PAGE]
    }

    fn page(&self, index: usize) -> &Page<T> {
        &self.pages[(index / PAGE) & (self.pages.len() - 1)]
    }

    fn page_mut(&mut self, index: usize) -> &mut Page<T> {
        let slot = (index / PAGE) & (self.pages.len() - 1);
        Arc::make_mut(&mut self.pages[slot])
    }
}
