import './types.js'
import './hand-over.js'
