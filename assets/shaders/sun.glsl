// The sun's axes, the third of which points at it.
const mat3 SUN_AXES = mat3(SUN_COLUMNS);
const vec3 SUN = SUN_AXES[2];
