import pg from 'pg'

const CONNECT_TIMEOUT = 10_000

/**
 * Opens a single connection outside any pool, for the work that is done before the server is up.
 */
export async function connect(url: string, config: pg.ClientConfig = {}): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    ...config,
  })
  // An unheard 'error' would end the process. The running or next query fails with it anyway.
  client.on('error', () => {})
  try {
    await client.connect()
  } catch (error) {
    // The driver leaves the socket open when it is the one to give up, as for a missing password.
    client.connection.stream.destroy()
    throw error
  }
  return client
}

/** The SQLSTATE of an error from PostgreSQL, or the system's code for one from the network. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}
