import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { Teardown } from '../../src/platform/teardown.js'

export interface ToolCall {
  id: string
  name: string
  input: object
}

/** A model says something, which ends its turn, or it calls a tool. */
export type Reply = string | ToolCall

/** The reply to what an agent asks on the side, such as a title for its conversation. */
export const ASIDE = 'Scripted'

/** Asides are free and all other replies use the same, so that a cost can be foreseen. */
export function tokensOf(reply: Reply): { input: number; output: number; total: number } {
  return reply === ASIDE
    ? { input: 0, output: 0, total: 0 }
    : { input: 1000, output: 100, total: 1100 }
}

export interface ModelRequest {
  path: string
  body: unknown
  /** Aborts when the agent has hung up. */
  signal: AbortSignal
}

export interface JsonAnswer {
  status: number
  body: object
}

/** Serves a model's API on loopback, and returns its address. A text is sent as a stream of events. */
export async function serveModel(
  answer: (request: ModelRequest) => Promise<string | JsonAnswer>,
  teardown: Teardown,
  onFailure: (error: unknown) => void,
): Promise<string> {
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Agents ask for the list of models, to see whether a provider is up.
    if (request.method !== 'POST') return void response.end('{"data":[]}')
    const hungUp = new AbortController()
    response.on('close', () => hungUp.abort())
    try {
      const body = await json(request)
      const result = await answer({ path: request.url ?? '', body, signal: hungUp.signal })
      if (typeof result === 'string') {
        response.writeHead(200, { 'content-type': 'text/event-stream' }).end(result)
      } else {
        // An agent that retries after an error need not pause.
        response.writeHead(result.status, {
          'content-type': 'application/json',
          'retry-after-ms': '1',
        })
        response.end(JSON.stringify(result.body))
      }
    } catch (error) {
      if (request.socket.destroyed) return
      response.writeHead(500).end()
      onFailure(error)
    }
  }
  const server = createServer((request, response) => void respond(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  teardown.add(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** A reply as OpenAI's Chat Completions API streams it. */
export function chatCompletion(reply: Reply): string {
  const isText = typeof reply === 'string'
  const asFunction = ({ id, name, input }: ToolCall): object => ({
    index: 0,
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  })
  const delta = isText ? { content: reply } : { tool_calls: [asFunction(reply)] }
  const tokens = tokensOf(reply)
  const usage = {
    prompt_tokens: tokens.input,
    completion_tokens: tokens.output,
    total_tokens: tokens.total,
  }
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: isText ? 'stop' : 'tool_calls' }], usage },
  ].map((chunk) => JSON.stringify({ id: 'scripted', object: 'chat.completion.chunk', ...chunk }))
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('')
}
