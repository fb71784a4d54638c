// An OpenAI-style endpoint whose "models" are scripts. OpenClaw runs their tool calls for real.

import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { z } from 'zod'
import type { Teardown } from '../../src/platform/teardown.js'

interface ToolCall {
  tool: string
  input: object
}

/** Yields calls of the guild's tools, and is given each one's reply. */
export type Steps<Result = void> = Generator<ToolCall, Result, string>

export type Behaviour = (prompt: string) => Steps

const content = z
  .union([z.string(), z.array(z.object({ text: z.string().optional() }))])
  .nullish()
  .transform((value) =>
    Array.isArray(value) ? value.map((part) => part.text).join('\n') : (value ?? ''),
  )

const chatRequest = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content })),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).default([]),
})

type ChatRequest = z.output<typeof chatRequest>

/** Every wake-up is a new conversation, so the script is replayed over that one's tool replies. */
function nextCall(behaviour: Behaviour, { messages }: ChatRequest): ToolCall | undefined {
  const saidBy = (role: string): string[] =>
    messages.filter((message) => message.role === role).map((message) => message.content)
  const steps = behaviour(saidBy('user').join('\n'))
  let step = steps.next()
  for (const reply of saidBy('tool')) step = steps.next(reply)
  return step.done ? undefined : step.value
}

function stream(response: ServerResponse, delta: object, finishReason: string): void {
  const choices = [
    { index: 0, delta: { role: 'assistant', ...delta } },
    { index: 0, delta: {}, finish_reason: finishReason },
  ]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const choice of choices) {
    const chunk = { id: 'scripted', object: 'chat.completion.chunk', choices: [choice] }
    response.write(`data: ${JSON.stringify(chunk)}\n\n`)
  }
  response.end('data: [DONE]\n\n')
}

export class ScriptedModels {
  url = ''
  /** What each model was last shown. */
  readonly shown = new Map<string, { instructions: string; tools: string[] }>()
  /** Awaited before each of a model's steps, so that a check can keep a run going. */
  beforeStep: (model: string, isFirst: boolean) => Promise<void> = async () => {}
  readonly #behaviours: Record<string, Behaviour>
  readonly #onFailure: (error: unknown) => void

  constructor(behaviours: Record<string, Behaviour>, onFailure: (error: unknown) => void) {
    this.#behaviours = behaviours
    this.#onFailure = onFailure
  }

  async start(teardown: Teardown): Promise<void> {
    const server = createServer((request, response) => {
      // OpenClaw asks for the list of models, to see whether a local provider is up.
      if (request.method === 'GET') return void response.end('{"data":[]}')
      json(request)
        .then((body) => this.#answer(chatRequest.parse(body), response))
        .catch((error) => {
          response.writeHead(500).end()
          this.#onFailure(error)
        })
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    teardown.add(() => server.close().closeAllConnections())
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  }

  async #answer(request: ChatRequest, response: ServerResponse): Promise<void> {
    const { model, messages } = request
    const behaviour = this.#behaviours[model]
    if (!behaviour) throw new Error(`There is no script for the model ${model}.`)
    const tools = request.tools.map((tool) => tool.function.name)
    this.shown.set(model, { instructions: messages[0]?.content ?? '', tools })

    await this.beforeStep(model, !messages.some(({ role }) => role === 'tool'))
    const call = nextCall(behaviour, request)
    if (!call) return stream(response, { content: 'NO_REPLY' }, 'stop')
    const name = tools.find((each) => each.endsWith(`__${call.tool}`))
    if (!name) throw new Error(`OpenClaw did not offer ${call.tool} to ${model}: ${tools.join()}`)
    const input = JSON.stringify(call.input)
    console.log(`  ${model} calls ${name} ${input.slice(0, 100)}`)
    const id = `call_${messages.length}`
    const toolCall = { index: 0, id, type: 'function', function: { name, arguments: input } }
    stream(response, { tool_calls: [toolCall] }, 'tool_calls')
  }
}
