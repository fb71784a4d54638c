import './text-redact.js'
