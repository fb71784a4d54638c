import { format } from 'node:util'
import { destination, type LevelWithSilent, type Logger, pino } from 'pino'

export type { Logger }

const MOST_UNWRITTEN_BYTES = 16 * 1024 * 1024

/** Writes JSON lines to standard error, which leaves standard output to the commands' results. */
export function makeLogger(level: LevelWithSilent): Logger {
  // A full disk must not end the process. The lines wait for room, and those beyond a limit are lost.
  const stream = destination({ dest: 2, maxLength: MOST_UNWRITTEN_BYTES })
  // When the process ends, the stream flushes its lines, and on a full disk it would try for ever.
  // So flushing is turned off after an error, until a write has succeeded again.
  const flushSync = stream.flushSync.bind(stream)
  stream.on('error', () => Object.assign(stream, { flushSync() {} }))
  stream.on('drain', () => Object.assign(stream, { flushSync }))
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, stream)
}

/**
 * Logs what libraries print to standard error through the console, until the returned function is
 * called. graphile-worker does so during an outage, whatever logger it was given.
 */
export function captureConsole(logger: Logger): () => void {
  const { error, trace, warn } = console
  function log(...parts: unknown[]): void {
    // Only an error's message is logged, since the driver's errors can carry their connection's
    // keys.
    logger.warn(format(...parts.map((part) => (part instanceof Error ? part.message : part))))
  }
  Object.assign(console, { error: log, trace: log, warn: log })
  return () => void Object.assign(console, { error, trace, warn })
}
