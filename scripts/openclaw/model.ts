// An OpenAI-style endpoint whose "models" are scripts. OpenClaw runs their tool calls for real.

import { z } from 'zod'
import type { Teardown } from '../../src/platform/teardown.js'
import { chatCompletion, type Reply, serveModel } from '../support/model-server.js'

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
    const origin = await serveModel(
      async ({ body }) => chatCompletion(await this.#answer(chatRequest.parse(body))),
      teardown,
      this.#onFailure,
    )
    this.url = `${origin}/v1`
  }

  async #answer(request: ChatRequest): Promise<Reply> {
    const { model, messages } = request
    const behaviour = this.#behaviours[model]
    if (!behaviour) throw new Error(`There is no script for the model ${model}.`)
    const tools = request.tools.map((tool) => tool.function.name)
    this.shown.set(model, { instructions: messages[0]?.content ?? '', tools })

    await this.beforeStep(model, !messages.some(({ role }) => role === 'tool'))
    const call = nextCall(behaviour, request)
    if (!call) return 'NO_REPLY'
    const name = tools.find((each) => each.endsWith(`__${call.tool}`))
    if (!name) throw new Error(`OpenClaw did not offer ${call.tool} to ${model}: ${tools.join()}`)
    const input = JSON.stringify(call.input)
    console.log(`  ${model} calls ${name} ${input.slice(0, 100)}`)
    return { id: `call_${messages.length}`, name, input: call.input }
  }
}
