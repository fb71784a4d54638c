import './answer.js'
import './request.js'
import './types.js'
