import './close.js'
import './types.js'
