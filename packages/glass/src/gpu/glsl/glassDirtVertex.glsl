// Where a vertex lies in the dirt, which moves with its mesh.

uniform float glassDirtSeed;
out vec3 vGlassMetres;
out vec2 vGlassUv;

// Metres between the dirt of one instance or seed and that of the next; they repeat after a few metres.
const vec3 DIRT_STRIDE = vec3(0.618, 0.755, 0.57);
const float DIRT_PERIOD = 8.0;

void glassPlaceDirt(vec3 position, vec2 uv, mat4 toWorld, int instance) {
  vGlassUv = uv;
  vec3 scale = vec3(length(toWorld[0].xyz), length(toWorld[1].xyz), length(toWorld[2].xyz));
  vGlassMetres = position * scale + DIRT_PERIOD * fract(DIRT_STRIDE * (glassDirtSeed + float(instance)));
}

#if defined(USE_BATCHING)
#define glassFindMetres() glassPlaceDirt(position, uv, modelMatrix * batchingMatrix, int(getIndirectIndex(gl_DrawID)))
#elif defined(USE_INSTANCING)
#define glassFindMetres() glassPlaceDirt(position, uv, modelMatrix * instanceMatrix, gl_InstanceID)
#else
#define glassFindMetres() glassPlaceDirt(position, uv, modelMatrix, 0)
#endif
