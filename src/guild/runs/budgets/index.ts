import './set.js'
import './types.js'
import './usage.js'
