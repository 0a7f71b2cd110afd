export { RapierGlass, type RapierGlassOptions, rapierOptions, type RapierSettings } from './RapierGlass.js'
