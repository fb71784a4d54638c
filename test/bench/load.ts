import { Agent, request } from 'node:http'
import { SECOND } from '../../src/platform/clock.js'

/** How many requests are under way at a time. */
export const CALLERS = 16

const LONGEST_ANSWER = 60 * SECOND

export interface Call {
  url: string
  token: string
  query: string
  variables: object
}

/** What one round got done. */
export interface Done {
  operations: number
  /** In milliseconds. */
  latencies: number[]
  /** Where the round kept its own time. */
  seconds?: number
}

/** Returns the answer's text, unparsed, since the load shares the machine with the servers. */
function post({ url, token, query, variables }: Call, agent: Agent | false): Promise<string> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` }
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', headers, agent, timeout: LONGEST_ANSWER }
    const outgoing = request(url, options, (response) => {
      let text = ''
      response.setEncoding('utf8')
      response.on('data', (chunk: string) => {
        text += chunk
      })
      response.on('error', reject)
      response.on('end', () => {
        if (response.statusCode === 200 && !text.includes('"errors"')) resolve(text)
        else reject(new Error(`${url} answered ${response.statusCode}: ${text.slice(0, 500)}`))
      })
    })
    outgoing.on('timeout', () => outgoing.destroy(new Error(`${url} did not answer.`)))
    outgoing.on('error', reject)
    outgoing.end(JSON.stringify({ query, variables }))
  })
}

export async function ask<Data>(call: Call, agent: Agent | false = false): Promise<Data> {
  return (JSON.parse(await post(call, agent)) as { data: Data }).data
}

/** Shows that a server does check tokens, with one caller's claims under another's signature. */
export async function requireTokenCheck(call: Call, otherToken: string): Promise<void> {
  const [header, claims] = call.token.split('.')
  const [, , otherSignature] = otherToken.split('.')
  const token = [header, claims, otherSignature].join('.')
  const answered = await ask({ ...call, token }).catch(() => undefined)
  if (answered) throw new Error(`${call.url} took a token with a wrong signature.`)
}

/** Each caller sends its next request on getting an answer. An answer without `expected` ends the run. */
export async function keepCalling(
  seconds: number,
  nextCall: () => Call,
  expected: string,
): Promise<Done> {
  const agent = new Agent({ keepAlive: true })
  const end = performance.now() + seconds * SECOND
  const latencies: number[] = []

  async function caller(): Promise<void> {
    while (performance.now() < end) {
      const start = performance.now()
      const answer = await post(nextCall(), agent)
      latencies.push(performance.now() - start)
      if (!answer.includes(expected)) throw new Error(`An answer lacks ${expected}: ${answer}`)
    }
  }

  await Promise.all(Array.from({ length: CALLERS }, caller)).finally(() => agent.destroy())
  return { operations: latencies.length, latencies }
}

/** Goes through a list in long strides, so that neighbours in time are far apart in the data. */
export function scattered<Item>(items: readonly Item[]): () => Item {
  const primeStride = 1_000_003
  let index = 0
  return () => {
    index = (index + primeStride) % items.length
    return items[index]
  }
}
