// Lays hollow glass flat, as Profile.ts and HollowFrame.ts do. `point` is in the vessel's space, turned so that the place
// which it is laid flat from lies towards z.

// The distance along the profile at an address.
float hollowAlong(uint address, vec2 point) {
  vec2 sum = vec2(0.0);
  float along = 0.0;
  uvec4 piece = crackTexel(address);
  do {
    vec2 offset = point - profileFrom(piece);
    vec2 stride = profileStep(piece);
    float share = clamp(dot(offset, stride) / dot(stride, stride), 0.0, 1.0);
    offset -= share * stride;
    float nearness = 1.0 / (dot(offset, offset) + 1e-9);
    sum += vec2(along + share * length(stride), 1.0) * (nearness * nearness);
    along += length(stride);
    address += PROFILE_SIZE;
    piece = crackTexel(address);
  } while (piece.z != 0u || piece.w != 0u);
  return sum.x / sum.y;
}

// The point of the pane. `cone` is the texel of that name in the pane's entry.
vec2 hollowPoint(uint profile, uvec4 cone, vec3 point) {
  float around = entryGirth(cone) * (HOLLOW_SEAM + mod(atan(point.x, point.z + 1e-12) - HOLLOW_SEAM, 6.2831853));
  float along = entryScale(cone) * hollowAlong(profile, vec2(length(point.xz), point.y)) + entryStart(cone);
  float bend = entryBend(cone);
  if (bend == 0.0) return vec2(around, along);
  return vec2(0.0, 1.0 / bend) + (1.0 / bend - along) * vec2(sin(around * bend), -cos(around * bend));
}
