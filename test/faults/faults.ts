import { randomBytes, randomUUID } from 'node:crypto'
import { GuildClient } from '../../src/client/client.js'
import { ClientError } from '../../src/client/errors.js'
import { queries } from '../../src/client/generated/operations.js'
import { SEALED_CHANNEL } from '../../src/platform/events/sealer.js'
import { queryOnce } from '../support/database.js'
import { holdLock } from '../support/locks.js'
import type { Cast } from './cast.js'
import type { Told } from './history.js'
import type { Load } from './load.js'
import { FOLLOW_EVENTS, PUBLISH, SEND } from './operations.js'
import type { Postgres } from './postgres.js'
import type { Readers, Subscriber } from './readers.js'
import { SERVERS, type Servers } from './servers.js'
import type { SmallDisk } from './small-disk.js'
import { waitFor } from './wait.js'

export interface Scene {
  postgres: Postgres
  /** Where PostgreSQL keeps its data. Null if this user may not mount a disk. */
  disk: SmallDisk | null
  servers: Servers
  cast: Cast
  load: Load
  readers: Readers
  told: Told
}

/** Breaks something, and returns once it is whole again. `victim` is the index of a server. */
type Fault = (scene: Scene, victim: number) => Promise<void>

/** At a megabyte each for the sluggard, more than a loopback connection buffers. */
const LONG_MESSAGES = 16

/** Sends a message, and waits until these subscribers have read up to it. */
export async function catchUp(load: Load, subscribers: Subscriber[]): Promise<void> {
  const id = await load.say('All quiet')
  await waitFor('the subscribers to catch up', () =>
    subscribers.every(({ heard }) => heard.has(id)),
  )
}

export async function awaitRecovery({ postgres, servers }: Scene): Promise<void> {
  for (const url of servers.urls) {
    await waitFor('a server to be ready', async () => (await fetch(`${url}/readyz`)).ok)
  }
  await waitFor('every server to listen for events', async () => {
    const listeners = await queryOnce(
      postgres.url,
      "SELECT FROM pg_stat_activity WHERE query ~ ('^LISTEN .*' || $1)",
      [SEALED_CHANNEL],
    )
    return listeners.length === servers.urls.length
  })
}

async function dropConnections({ url }: Postgres, queryPattern: string): Promise<void> {
  const dropped = await queryOnce<{ pid: number }>(
    url,
    `SELECT pid, pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE backend_type = 'client backend' AND pid <> pg_backend_pid() AND query ~ $1`,
    [queryPattern],
  )
  if (dropped.length < SERVERS) throw new Error(`Only ${dropped.length} connections were dropped.`)
  const pids = dropped.map(({ pid }) => pid)
  await waitFor('the dropped connections to end', async () => {
    const left = await queryOnce(url, 'SELECT FROM pg_stat_activity WHERE pid = ANY ($1)', [pids])
    return left.length === 0
  })
}

async function codeOf(request: Promise<unknown>): Promise<string> {
  try {
    await request
    return 'SERVED'
  } catch (error) {
    if (error instanceof ClientError) return error.code
    throw error
  }
}

/** Asks each server once, with no retry, while the database is known to be down. */
async function probeOutage(scene: Scene): Promise<void> {
  const { servers, told } = scene
  for (const url of servers.urls) {
    const client = impatientClient(scene, url)
    const read = await codeOf(client.query(queries.snapshot, { limit: 1 }))
    const write = await codeOf(client.mutate(PUBLISH, { input: { title: randomUUID() } }))
    const ready = await fetch(`${url}/readyz`)
    // A socket whose token cannot be checked is closed with 1013, which the client calls UNREACHABLE.
    const followed = await codeOf(client.subscribe(FOLLOW_EVENTS, {}, { retries: 0 }).next())
    told.outageAnswers.push(
      read,
      write,
      ready.status === 503 ? 'UNAVAILABLE' : `/readyz ${ready.status}`,
      followed === 'UNREACHABLE' ? 'UNAVAILABLE' : followed,
    )
    await client.close()
  }
}

/** A client that asks one server once, with no retry. */
function impatientClient({ cast }: Scene, url: string): GuildClient {
  return new GuildClient({ url, token: cast.leader.token, retries: 0 })
}

export const FAULTS: Record<string, Fault> = {
  async 'kill -9 of a server'({ servers }, victim) {
    await servers.kill(victim)
    await servers.fill()
  },

  async 'kill -9 of every server'({ servers }) {
    await Promise.all(servers.urls.map(() => servers.kill(0)))
    await servers.fill()
  },

  async 'kill -9 of PostgreSQL'(scene) {
    await scene.postgres.kill()
    await probeOutage(scene)
    await scene.postgres.restart()
  },

  async 'kill -9 of PostgreSQL and a server'({ postgres, servers }, victim) {
    await Promise.all([postgres.kill(), servers.kill(victim)])
    await postgres.restart()
    await servers.fill()
  },

  'dropped listeners': ({ postgres }) => dropConnections(postgres, '^LISTEN '),

  'dropped database connections': ({ postgres }) => dropConnections(postgres, ''),

  async 'a frozen server'({ postgres, servers }, victim) {
    const thaw = servers.freeze(victim)
    try {
      // Whatever it was in the middle of, PostgreSQL must end without its help.
      const [{ now }] = await queryOnce(postgres.url, 'SELECT now()')
      const holding = 'SELECT FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE xact_start < $1'
      await waitFor("the frozen server's locks to go", async () => {
        return (await queryOnce(postgres.url, holding, [now])).length === 0
      })
    } finally {
      thaw()
    }
  },

  async 'a held lock'(scene, victim) {
    const { postgres, servers, cast, told } = scene
    const { partyId } = cast
    const holding = 'UPDATE parties SET name = name WHERE id = $1'
    const holder = await holdLock(postgres.url, holding, [partyId])
    const client = impatientClient(scene, servers.urls[victim])
    const input = { to: { partyId }, text: 'Never stored' }
    told.outageAnswers.push(await codeOf(client.mutate(SEND, { input })))
    await client.close()
    await holder.query('ROLLBACK')
  },

  async 'a full disk'({ postgres, disk, servers, load }) {
    if (!disk) return
    await disk.fill()
    // Short messages may still fit into pages that PostgreSQL has already.
    const writing = Promise.all(
      Array.from({ length: 4 }, () => load.say(randomBytes(9000).toString('hex'))),
    )
    try {
      for (const url of servers.urls) {
        await waitFor('a server to be unready', async () => !(await fetch(`${url}/readyz`)).ok)
      }
    } finally {
      await disk.makeRoom()
    }
    // It has stopped if its write-ahead log needed room.
    await postgres.restart()
    await writing
  },

  async 'a subscriber that stops reading'({ load, readers }) {
    // So that it has a connection to stall.
    await catchUp(load, [readers.sluggard])
    const readOn = readers.sluggard.transport.stopReading()
    try {
      for (let count = 0; count < LONG_MESSAGES; count++) await load.say('marsh '.repeat(3300))
      await catchUp(load, readers.subscribers)
    } finally {
      readOn()
    }
  },
}
