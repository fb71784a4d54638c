import './decide.js'
import './request-scopes.js'
import './request-token.js'
import './types.js'
