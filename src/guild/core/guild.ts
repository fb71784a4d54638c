import type { Clock } from '../../platform/clock.js'
import type { Database } from '../../platform/database/client.js'
import type { EventLog } from '../../platform/events/log.js'
import type { Logger } from '../../platform/logger.js'
import type { Metrics } from '../../platform/metrics.js'

/** What the guild's rules need from the server that runs them. */
export interface Guild {
  database: Database
  log: EventLog
  clock: Clock
  logger: Logger
  metrics: Metrics
}

export type Admission = 'open' | 'invite'
