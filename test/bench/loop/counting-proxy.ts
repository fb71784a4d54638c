import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import type { Teardown } from '../../../src/platform/teardown.js'

export interface Counts {
  /** Every statement that PostgreSQL completed, however it was sent. */
  statements: number
  /** How many of those were BEGIN, COMMIT and their kin. */
  transactionControl: number
}

export interface CountingProxy {
  url: string
  /** What has passed since the last call. */
  take(): Counts
}

const COMMAND_COMPLETE = 'C'.charCodeAt(0)
const TRANSACTION_CONTROL = /^(BEGIN|START|COMMIT|ROLLBACK|SAVEPOINT|RELEASE|SET)/
/** A type byte, and a length that counts itself. */
const HEADER = 5

function onCompletion(fromPostgres: Socket, heard: (tag: string) => void): void {
  let unread = Buffer.alloc(0)
  fromPostgres.on('data', (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk])
    while (unread.length >= HEADER) {
      const end = 1 + unread.readInt32BE(1)
      if (unread.length < end) return
      if (unread[0] === COMMAND_COMPLETE) heard(unread.toString('latin1', HEADER, end))
      unread = unread.subarray(end)
    }
  })
}

/** Stands before a PostgreSQL without TLS, and counts by its answers, so it trusts no client's word. */
export async function startCountingProxy(
  databaseUrl: string,
  teardown: Teardown,
): Promise<CountingProxy> {
  const url = new URL(databaseUrl)
  const postgres = { host: url.hostname, port: Number(url.port), noDelay: true }
  let tags: string[] = []

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect(postgres)
    onCompletion(upstream, (tag) => tags.push(tag))
    // The guild reports a connection that breaks.
    pipeline(client, upstream, client, () => {})
  })
  await once(server.listen(0, postgres.host), 'listening')
  teardown.add(() => void server.close())
  url.port = String((server.address() as AddressInfo).port)

  return {
    url: url.href,
    take() {
      const control = tags.filter((tag) => TRANSACTION_CONTROL.test(tag))
      const counts = { statements: tags.length, transactionControl: control.length }
      tags = []
      return counts
    },
  }
}
