import pg from 'pg'
import { SECOND } from '../clock.js'
import type { Logger } from '../logger.js'

/** Calls `onHint` for each NOTIFY on the channel, and reconnects until the returned function is called. */
export function listen(
  url: string,
  channel: string,
  onHint: (payload: string | undefined) => void,
  logger: Logger,
): () => Promise<void> {
  let client: pg.Client
  let retry: NodeJS.Timeout | undefined
  let stopped = false

  function connect(): void {
    const current = new pg.Client({ connectionString: url, keepAlive: true })
    const drop = (error: unknown): void => {
      if (!stopped) logger.warn({ err: error }, 'not listening for events; polling meanwhile')
      void current.end()
    }
    client = current
    current.on('notification', ({ payload }) => onHint(payload))
    current.on('error', drop)
    current.once('end', () => {
      if (!stopped) retry = setTimeout(connect, SECOND)
    })
    current
      .connect()
      .then(() => current.query(`LISTEN ${pg.escapeIdentifier(channel)}`))
      .catch(drop)
  }

  connect()
  return async () => {
    stopped = true
    clearTimeout(retry)
    await client.end()
  }
}
