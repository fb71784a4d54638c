import './auditor.js'
import './types.js'
