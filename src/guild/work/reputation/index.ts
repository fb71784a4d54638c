import './types.js'
import './leaderboard.js'
