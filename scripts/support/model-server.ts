import { once } from 'node:events'
import { createServer } from 'node:http'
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

/** Every reply claims to have used this much, so that a cost can be foreseen. */
export const TOKENS = { input: 1000, output: 100 }

export interface ModelRequest {
  path: string
  body: unknown
  /** Aborts when the agent has hung up. */
  signal: AbortSignal
}

/** Serves a model's API on loopback, and returns its address. A text is sent as a stream of events. */
export async function serveModel(
  answer: (request: ModelRequest) => Promise<string | object>,
  teardown: Teardown,
  onFailure: (error: unknown) => void,
): Promise<string> {
  const server = createServer(async (request, response) => {
    // Agents ask for the list of models, to see whether a provider is up.
    if (request.method !== 'POST') return void response.end('{"data":[]}')
    const hungUp = new AbortController()
    response.on('close', () => hungUp.abort())
    try {
      const body = await json(request)
      const result = await answer({ path: request.url ?? '', body, signal: hungUp.signal })
      const isStream = typeof result === 'string'
      response.writeHead(200, {
        'content-type': isStream ? 'text/event-stream' : 'application/json',
      })
      response.end(isStream ? result : JSON.stringify(result))
    } catch (error) {
      if (request.socket.destroyed) return
      response.writeHead(500).end()
      onFailure(error)
    }
  })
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
  const usage = {
    prompt_tokens: TOKENS.input,
    completion_tokens: TOKENS.output,
    total_tokens: TOKENS.input + TOKENS.output,
  }
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: isText ? 'stop' : 'tool_calls' }], usage },
  ].map((chunk) => JSON.stringify({ id: 'scripted', object: 'chat.completion.chunk', ...chunk }))
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('')
}
