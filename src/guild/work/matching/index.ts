import './queries.js'
import './set-alerts.js'
