import { reasonOf, SetupError } from '../errors.js'
import { connect, errorCode } from './connect.js'

export const OLDEST_POSTGRES = 15

const CHECK_TIMEOUT = 10_000

const HUNG_UP = 'the connection was closed. Is that a PostgreSQL server?'

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused. Is PostgreSQL running there?',
  ECONNRESET: HUNG_UP,
  ENOTFOUND: 'the host is unknown.',
  EAI_AGAIN: 'the host is unknown, or no name server answered.',
  EHOSTUNREACH: 'there is no route to the host.',
  ENETUNREACH: 'there is no route to the host.',
  ETIMEDOUT: 'the connection timed out.',
  '28P01': 'the user name or password is wrong.',
  '3D000': 'that database does not exist. Create it first.',
}

interface ServerFacts {
  version: number
  encoding: string
  /** It is equal for two URLs that lead to the same database. */
  identity: string
  /** A pooler shows itself by greeting a client with a process id that it has made up. */
  behindPooler: boolean
}

function describeFailure(error: unknown): string {
  const known = CAUSES[errorCode(error) ?? '']
  if (known) return known

  // The driver gives its own errors no code.
  const message = reasonOf(error)
  if (/timeout/i.test(message)) return 'the connection timed out.'
  if (/password must be/.test(message)) return 'it asks for a password, and the URL has none.'
  if (/terminated unexpectedly/.test(message)) return HUNG_UP
  return message.replace(/\s+/g, ' ')
}

async function readFacts(url: string, timeout: number): Promise<ServerFacts> {
  const client = await connect(url, { connectionTimeoutMillis: timeout, query_timeout: timeout })
  try {
    const { rows } = await client.query<ServerFacts>(
      `
      SELECT current_setting('server_version_num')::int / 10000 AS version,
             current_setting('server_encoding') AS encoding,
             current_database() || extract(epoch FROM pg_postmaster_start_time()) AS identity,
             pg_backend_pid() <> $1::bigint AS "behindPooler"`,
      ['processID' in client ? client.processID : null],
    )
    if (!rows[0]) throw new Error('it does not answer as PostgreSQL does.')
    return rows[0]
  } finally {
    await client.end()
  }
}

/** Refuses a server that the guild cannot reach or run on, in one line without the password. */
export async function checkServer(
  url: string,
  timeout = CHECK_TIMEOUT,
  setting = 'DATABASE_URL',
): Promise<ServerFacts> {
  const { host, pathname } = new URL(url)
  const unusable = (cause: string): SetupError =>
    new SetupError(`Cannot use the database at ${host}${pathname} (${setting}): ${cause}`)

  const facts = await readFacts(url, timeout).catch((error: unknown) => {
    throw unusable(describeFailure(error))
  })
  const { version, encoding } = facts
  if (version < OLDEST_POSTGRES) {
    throw unusable(`PostgreSQL ${version} is too old. The guild needs ${OLDEST_POSTGRES} or later.`)
  }
  if (encoding !== 'UTF8') throw unusable(`its encoding is ${encoding}. The guild needs UTF8.`)
  return facts
}

/** Checks an outside server by both of its URLs, and that a pooler comes with a way round it. */
export async function checkUrls(url: string, directUrl: string | undefined): Promise<void> {
  const { behindPooler, identity } = await checkServer(url)
  if (directUrl) {
    const direct = await checkServer(directUrl, CHECK_TIMEOUT, 'DATABASE_DIRECT_URL')
    if (direct.identity !== identity) {
      throw new SetupError('DATABASE_DIRECT_URL must lead to the same database as DATABASE_URL.')
    }
  } else if (behindPooler) {
    throw new SetupError(
      'DATABASE_URL leads to a pooler or proxy, such as PgBouncer. Set DATABASE_DIRECT_URL too, to a URL that keeps a session for each connection.',
    )
  }
}
