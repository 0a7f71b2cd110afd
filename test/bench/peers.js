import { Effect, EffectAttribute } from 'postprocessing'
import { Uniform, Vector2 } from 'three'
import { Random } from '#fracture'

/** Sites dense at the centre, in screen heights. */
function scatter(count) {
  const random = new Random(1)
  return Array.from({ length: count }, () =>
    new Vector2(random.between(0, 1) ** 2, 0).rotateAround(new Vector2(), random.between(0, 6.283)),
  )
}

/**
 * The usual cracked screen, written to be quick: the sites are precomputed, one loop finds the two nearest by squared
 * distance, and the two 3×3 blurs (one of the glass, one along the shard near its edge) are plain taps.
 */
export function voronoiEffect(count = 50) {
  const shader = `
    uniform vec2 sites[${count}];
    vec3 blur(vec2 uv, vec2 across, vec2 up) {
      vec3 sum = vec3(0.0);
      for (int y = -1; y <= 1; y++) for (int x = -1; x <= 1; x++) sum += texture2D(inputBuffer, uv + across * float(x) + up * float(y)).rgb;
      return sum / 9.0;
    }
    void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
      vec2 point = (uv - 0.5) * vec2(aspect, 1.0);
      float first = 9.0, second = 9.0;
      vec2 site;
      for (int i = 0; i < ${count}; i++) {
        vec2 offset = point - sites[i];
        float squared = dot(offset, offset);
        second = min(second, max(first, squared));
        site = squared < first ? sites[i] : site;
        first = min(first, squared);
      }
      float edge = (sqrt(second) - sqrt(first)) * resolution.y;
      float near = 1.0 - smoothstep(0.0, 16.0, edge);
      vec2 shift = (fract(site * 91.7) - 0.5) * 8.0 * texelSize;
      vec3 glass = blur(uv + shift, vec2(0.5 * texelSize.x, 0.0), vec2(0.0, 0.5 * texelSize.y));
      vec3 color = mix(glass, blur(uv + shift * (1.0 + near), shift * 0.4, shift.yx * 0.1), near) * vec3(0.98, 0.99, 1.0);
      outputColor = vec4(color * smoothstep(0.0, 2.0, edge) + 0.3 * max(1.0 - abs(edge - 3.0), 0.0), inputColor.a);
    }`
  return new Effect('Voronoi', shader, {
    attributes: EffectAttribute.CONVOLUTION,
    uniforms: new Map([['sites', new Uniform(scatter(count))]]),
  })
}

/** The usual mosaic: the nearest of 3×3 hashed sites, then a second 3×3 for the distance to its border. */
export function mosaicEffect(tiles) {
  const shader = `
    vec2 siteOf(vec2 cell) {
      uint hash = uint(int(cell.x) + 1024) * 0x9e3779b1u ^ uint(int(cell.y) + 1024) * 0x85ebca6bu;
      hash = (hash ^ (hash >> 15)) * 0xc2b2ae35u;
      return cell + 0.1 + 0.8 * vec2(ivec2(hash >> 16, hash & 0xffffu)) / 65535.0;
    }
    void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
      vec2 scale = vec2(aspect, 1.0) * ${tiles}.0, point = uv * scale, cell = floor(point), site;
      float least = 9.0, border = 9.0;
      for (int y = -1; y <= 1; y++) for (int x = -1; x <= 1; x++) {
        vec2 other = siteOf(cell + vec2(x, y));
        float squared = dot(other - point, other - point);
        site = squared < least ? other : site;
        least = min(least, squared);
      }
      for (int y = -1; y <= 1; y++) for (int x = -1; x <= 1; x++) {
        vec2 other = siteOf(cell + vec2(x, y));
        if (other != site) border = min(border, dot(0.5 * (other + site) - point, normalize(other - site)));
      }
      outputColor = vec4(texture2D(inputBuffer, site / scale).rgb * smoothstep(0.04, 0.06, border), 1.0);
    }`
  return new Effect('Mosaic', shader, { attributes: EffectAttribute.CONVOLUTION })
}

export const passThrough = () =>
  new Effect(
    'PassThrough',
    'void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) { outputColor = inputColor; }',
  )
