// The model APIs that real agents speak, each reduced to what a script needs.

import { z } from 'zod'
import { chatCompletion, type Reply, TOKENS } from '../support/model-server.js'

export interface WireFormat {
  /** Matches the path at which the agent asks for a streamed reply. */
  path: RegExp
  /** Reads the names of the tools that a request offers. */
  tools: z.ZodType<string[]>
  stream: (reply: Reply) => string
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

function namedEvents(events: { type: string; [field: string]: unknown }[]): string {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
}

export const CHAT_COMPLETIONS: WireFormat = {
  path: /\/chat\/completions$/,
  tools: toolsOf(z.object({ function: named }), (tool) => [tool.function.name]),
  stream: chatCompletion,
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
    usage: { input_tokens: TOKENS.input, output_tokens: 0 },
  }
  return namedEvents([
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: isText ? 'end_turn' : 'tool_use' },
      usage: { output_tokens: TOKENS.output },
    },
    { type: 'message_stop' },
  ])
}

export const ANTHROPIC: WireFormat = {
  path: /\/messages(\?|$)/,
  tools: toolsOf(named, ({ name }) => [name]),
  stream: anthropicMessage,
  otherwise: { input_tokens: TOKENS.input },
}

/** A tool in a namespace is written `namespace.tool`. */
function responseItem(reply: Reply): object {
  if (typeof reply === 'string') {
    const content = [{ type: 'output_text', text: reply }]
    return { type: 'message', id: `msg_${crypto.randomUUID()}`, role: 'assistant', content }
  }
  const [name, namespace] = reply.name.split('.').toReversed()
  const input = JSON.stringify(reply.input)
  return { type: 'function_call', call_id: reply.id, name, namespace, arguments: input }
}

function response(reply: Reply): string {
  const id = `resp_${crypto.randomUUID()}`
  const item = responseItem(reply)
  const usage = {
    input_tokens: TOKENS.input,
    output_tokens: TOKENS.output,
    total_tokens: TOKENS.input + TOKENS.output,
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
  tools: toolsOf(
    named.extend({ tools: z.array(named).optional() }),
    ({ name, tools }) => tools?.map((tool) => `${name}.${tool.name}`) ?? [name],
  ),
  stream: response,
}

function geminiContent(reply: Reply): object {
  const isText = typeof reply === 'string'
  const part = isText ? { text: reply } : { functionCall: { name: reply.name, args: reply.input } }
  return {
    candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
    usageMetadata: { promptTokenCount: TOKENS.input, candidatesTokenCount: TOKENS.output },
  }
}

export const GEMINI: WireFormat = {
  path: /:streamGenerateContent/,
  tools: toolsOf(z.object({ functionDeclarations: z.array(named).default([]) }), (tool) =>
    tool.functionDeclarations.map(({ name }) => name),
  ),
  stream: (reply) => `data: ${JSON.stringify(geminiContent(reply))}\n\n`,
  otherwise: { ...geminiContent('{}'), totalTokens: TOKENS.input },
}
