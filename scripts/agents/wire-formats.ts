// The model APIs that real agents speak, each reduced to what a script needs.

import { z } from 'zod'
import { chatCompletion, type JsonAnswer, type Reply, tokensOf } from '../support/model-server.js'

export interface WireFormat {
  /** Matches the path at which the agent asks for a streamed reply. */
  path: RegExp
  /** Reads the names of the tools that a request offers. */
  tools: z.ZodType<string[]>
  stream: (reply: Reply) => string
  outOfCredit: JsonAnswer
  /** The answer at any other path, such as that for counting tokens. */
  otherwise?: object
}

const named = z.object({ name: z.string().default('') })

function toolsOf<Tool>(
  tool: z.ZodType<Tool>,
  namesOf: (tool: Tool) => string[],
): z.ZodType<string[]> {
  return z
    .object({ tools: z.array(tool).default([]) })
    .transform(({ tools }) => tools.flatMap(namesOf))
}

const namedTools = toolsOf(named, ({ name }) => [name])

function namedEvents(events: { type: string; [field: string]: unknown }[]): string {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
}

const OPENAI_OUT_OF_CREDIT = {
  status: 429,
  body: {
    error: {
      type: 'insufficient_quota',
      code: 'insufficient_quota',
      message: 'You exceeded your current quota, please check your plan and billing details.',
    },
  },
}

export const CHAT_COMPLETIONS: WireFormat = {
  path: /\/chat\/completions$/,
  tools: toolsOf(z.object({ function: named }), (tool) => [tool.function.name]),
  stream: chatCompletion,
  outOfCredit: OPENAI_OUT_OF_CREDIT,
}

function anthropicMessage(reply: Reply): string {
  const isText = typeof reply === 'string'
  const block = isText ? { type: 'text', text: '' } : { type: 'tool_use', ...reply, input: {} }
  const delta = isText
    ? { type: 'text_delta', text: reply }
    : { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) }
  const message = {
    id: `msg_${crypto.randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model: 'claude-sonnet-4-5',
    content: [],
    usage: { input_tokens: tokensOf(reply).input, output_tokens: 0 },
  }
  return namedEvents([
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: isText ? 'end_turn' : 'tool_use' },
      usage: { output_tokens: tokensOf(reply).output },
    },
    { type: 'message_stop' },
  ])
}

export const ANTHROPIC: WireFormat = {
  path: /\/messages(\?|$)/,
  tools: namedTools,
  stream: anthropicMessage,
  outOfCredit: {
    status: 400,
    body: {
      type: 'error',
      error: {
        type: 'invalid_request_error',
        message: 'Your credit balance is too low to access the Anthropic API.',
      },
    },
  },
  otherwise: { input_tokens: 1 },
}

/** Codex's models have one tool, which takes a script as plain text. */
function responseItem(reply: Reply): object {
  if (typeof reply === 'string') {
    const content = [{ type: 'output_text', text: reply }]
    return { type: 'message', id: `msg_${crypto.randomUUID()}`, role: 'assistant', content }
  }
  const { script } = z.object({ script: z.string() }).parse(reply.input)
  return { type: 'custom_tool_call', call_id: reply.id, name: reply.name, input: script }
}

function response(reply: Reply): string {
  const id = `resp_${crypto.randomUUID()}`
  const item = responseItem(reply)
  const usage = {
    input_tokens: tokensOf(reply).input,
    output_tokens: tokensOf(reply).output,
    total_tokens: tokensOf(reply).total,
  }
  const text = [
    { type: 'response.output_item.added', item: { ...item, content: [] } },
    { type: 'response.output_text.delta', delta: reply },
  ]
  return namedEvents([
    { type: 'response.created', response: { id } },
    ...(typeof reply === 'string' ? text : []),
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ])
}

export const RESPONSES: WireFormat = {
  path: /\/responses$/,
  // They come in namespaces, in the first item of the input. A request for a title has them too,
  // and is known by the format that it asks for.
  tools: z
    .object({
      input: z.array(toolsOf(namedTools, (names) => names)),
      text: z.object({ format: z.unknown().optional() }).optional(),
    })
    .transform(({ input, text }) => (text?.format ? [] : input.flat())),
  stream: response,
  outOfCredit: OPENAI_OUT_OF_CREDIT,
}

function geminiContent(reply: Reply): object {
  const isText = typeof reply === 'string'
  const part = isText ? { text: reply } : { functionCall: { name: reply.name, args: reply.input } }
  return {
    candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
    usageMetadata: {
      promptTokenCount: tokensOf(reply).input,
      candidatesTokenCount: tokensOf(reply).output,
    },
  }
}

export const GEMINI: WireFormat = {
  path: /:streamGenerateContent/,
  tools: toolsOf(z.object({ functionDeclarations: z.array(named).default([]) }), (tool) =>
    tool.functionDeclarations.map(({ name }) => name),
  ),
  stream: (reply) => `data: ${JSON.stringify(geminiContent(reply))}\n\n`,
  outOfCredit: {
    status: 429,
    body: {
      error: {
        code: 429,
        status: 'RESOURCE_EXHAUSTED',
        message: 'You exceeded your current quota, please check your plan and billing details.',
        details: [
          {
            '@type': 'type.googleapis.com/google.rpc.QuotaFailure',
            violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }],
          },
        ],
      },
    },
  },
  otherwise: { ...geminiContent('{}'), totalTokens: 1 },
}
