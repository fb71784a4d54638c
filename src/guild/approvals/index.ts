import './decide.js'
import './request-scopes.js'
import './types.js'
