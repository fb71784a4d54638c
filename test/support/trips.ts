import { AsyncLocalStorage } from 'node:async_hooks'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type pg from 'pg'
import type { Guild } from '../../src/guild/kernel/guild.js'

export interface Trips {
  /** How often the request wrote to PostgreSQL and waited. Two connections at once count as two. */
  trips: number
  /** The statements that PostgreSQL completed for it, with BEGIN, SET and COMMIT. */
  statements: number
}

/** Follows a request through its promises, which tells its statements from those of timers and jobs. */
const currentCount = new AsyncLocalStorage<Trips | undefined>()
const watched = new WeakSet<pg.PoolClient>()

/** A trip begins with the first write to a socket since PostgreSQL last answered on it. */
function watchSocket(client: pg.PoolClient): void {
  if (watched.has(client)) return
  watched.add(client)
  const { connection } = client
  const { stream } = connection
  let isAnswered = true
  let writer: Trips | undefined

  stream.prependListener('data', () => {
    isAnswered = true
  })
  connection.on('commandComplete', () => {
    if (writer) writer.statements += 1
  })
  stream.write = new Proxy(stream.write.bind(stream), {
    apply(write, _stream, args) {
      writer = currentCount.getStore()
      if (writer && isAnswered) writer.trips += 1
      isAnswered = false
      return Reflect.apply(write, undefined, args)
    },
  })
}

/**
 * Counts, at the database's sockets, the round trips of the HTTP request that `send` makes to a server
 * in this process. Nothing else may send that process a request meanwhile.
 */
export async function countTrips<Answer>(
  { database, log }: Pick<Guild, 'database' | 'log'>,
  send: () => Promise<Answer>,
): Promise<Trips & { answer: Answer }> {
  const count = { trips: 0, statements: 0 }
  const enterRequest = (): void => currentCount.enterWith(count)
  const nudge = log.nudge.bind(log)

  // A command starts the sealer, but its answer does not wait for it.
  log.nudge = () => currentCount.run(undefined, nudge)
  database.pool.on('acquire', watchSocket)
  subscribe('http.server.request.start', enterRequest)
  try {
    const answer = await currentCount.run(count, send)
    return { ...count, answer }
  } finally {
    unsubscribe('http.server.request.start', enterRequest)
    database.pool.off('acquire', watchSocket)
    log.nudge = nudge
  }
}
