import './queries.js'
import './types.js'
