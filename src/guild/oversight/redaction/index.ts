import './message-redact.js'
import './text-redact.js'
