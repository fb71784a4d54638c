import { destination, type LevelWithSilent, type Logger, pino } from 'pino'

export type { Logger }

/** Writes JSON lines to standard error, which leaves standard output to the commands' results. */
export function makeLogger(level: LevelWithSilent): Logger {
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, destination(2))
}
