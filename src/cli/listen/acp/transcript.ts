import type { ContentBlock, ContentChunk, SessionUpdate } from '@agentclientprotocol/sdk'
import type { ActiveRun } from '../../../client/active-run.js'
import { LONGEST_MESSAGE } from './answer.js'
import { unifiedDiff } from './diffs.js'
import {
  hasEnded,
  inputOf,
  type KnownCall,
  type ToolCall,
  ToolCalls,
  withRequest,
} from './tool-calls.js'

/** The other kinds serve an editor's menus, or repeat the prompt. */
export const USED_UPDATES: readonly unknown[] = [
  'agent_message_chunk',
  'agent_thought_chunk',
  'tool_call',
  'tool_call_update',
  'plan',
  'usage_update',
] satisfies SessionUpdate['sessionUpdate'][]

/** It is more than a message holds, so that a token across that limit is still seen whole. */
const KEPT_WORDS = 2 * LONGEST_MESSAGE

const MARKS = { pending: '[ ]', in_progress: '[~]', completed: '[x]' }

function textOf(block: ContentBlock): string {
  if (block.type === 'text') return block.text
  if (block.type === 'resource_link') return block.uri
  if (block.type === 'resource' && 'text' in block.resource) return block.resource.text
  return `[${block.type}]`
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

export function textsIn({ content }: ToolCall): string[] {
  return (content ?? []).flatMap((each) => (each.type === 'content' ? textOf(each.content) : []))
}

function inputText(call: ToolCall): string {
  const text = asText(call.rawInput ?? '')
  return text === '{}' ? (call.locations ?? []).map(({ path }) => path).join('\n') : text
}

function titleOf({ title, name, kind }: ToolCall): string {
  return title?.trim() || name || kind || 'tool'
}

/** Turns the updates of one turn into the entries of a run. */
export class Transcript {
  readonly calls = new ToolCalls()
  readonly #run: Pick<ActiveRun, 'report' | 'stream'>
  #speaking: { kind: string; messageId?: string | null } | undefined
  #lastWords = ''
  #lastMessageId: string | null | undefined
  #isMessageOver = true
  #hasCalledTools = false

  constructor(run: Pick<ActiveRun, 'report' | 'stream'>) {
    this.#run = run
  }

  /** The agent's latest message, or enough of its start to fill one of the guild's. */
  get lastWords(): string {
    return this.#lastWords
  }

  /** Whether it has said nothing since its latest tool call. */
  get endsWithCall(): boolean {
    return this.#hasCalledTools && this.#isMessageOver
  }

  get isEmpty(): boolean {
    return !this.#hasCalledTools && this.#lastWords.trim() === ''
  }

  add(update: SessionUpdate): void {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        return this.#chunk('MESSAGE', update)
      case 'agent_thought_chunk':
        return this.#chunk('THOUGHT', update)
      case 'tool_call':
      case 'tool_call_update':
        return this.#toolCall(update)
      case 'plan': {
        // The model sets a plan by a tool call, which is not sent as one.
        this.#isMessageOver = true
        const steps = update.entries.map(({ status, content }) => `${MARKS[status]} ${content}`)
        return this.#run.report({ kind: 'NOTE', title: 'Plan', text: steps.join('\n') })
      }
    }
  }

  /** Notes that permission is asked for a call. The result gives all that is known of it by then. */
  asked(request: ToolCall): () => KnownCall {
    const { toolCallId } = request
    const first =
      this.calls.ongoing(toolCallId) ?? this.calls.merge({ ...request, status: 'pending' })
    this.#hasCalledTools = true
    return () => {
      const known = this.calls.ongoing(toolCallId) ?? first
      const whole = withRequest(known, request)
      // The request may be the only message that has the arguments or the diff.
      if (known.shownInput === undefined) {
        known.call = { ...whole.call, status: known.call.status }
        this.#showCall(known)
      }
      known.diffs = whole.diffs
      return whole
    }
  }

  /** Shows the calls that were announced and never got further. */
  finish(): void {
    for (const known of this.calls.open) this.#showCall(known)
  }

  #chunk(kind: 'MESSAGE' | 'THOUGHT', { content, messageId }: ContentChunk): void {
    const text = textOf(content)
    const goesOn = this.#speaking?.kind === kind
    const isNext = goesOn && messageId && messageId !== this.#speaking?.messageId
    if (!goesOn && text.trim() === '') return
    this.#speaking = { kind, messageId }
    this.#run.stream({ kind, text: isNext ? `\n\n${text}` : text })
    if (kind === 'THOUGHT') return

    if (messageId && messageId !== this.#lastMessageId) this.#isMessageOver = true
    this.#lastMessageId = messageId
    if (this.#isMessageOver && text.trim() === '') return
    if (this.#isMessageOver) this.#lastWords = ''
    this.#isMessageOver = false
    this.#lastWords += text.slice(0, KEPT_WORDS - this.#lastWords.length)
  }

  #toolCall(update: ToolCall): void {
    const known = this.calls.merge(update)
    const { call } = known
    this.#hasCalledTools = true
    if (known.isResultShown) return
    // Many agents announce a call before the model has written its arguments.
    const hasInput = Object.keys(inputOf(call)).some((name) => name !== 'cwd')
    const isReady = hasInput || call.status === 'in_progress'
    if (hasEnded(call) || (isReady && known.shownInput === undefined)) this.#showCall(known)
    if (hasEnded(call)) this.#showResult(known)
  }

  #showCall(known: KnownCall): void {
    const text = inputText(known.call)
    if (text === known.shownInput) return
    known.shownInput = text
    this.#speaking = undefined
    this.#isMessageOver = true
    this.#run.report({ kind: 'TOOL_CALL', title: titleOf(known.call), text })
  }

  #showResult(known: KnownCall): void {
    const { call, diffs } = known
    known.isResultShown = true
    const title = titleOf(call)
    const text = textsIn(call).join('\n') || known.printed || asText(call.rawOutput ?? '')
    if (call.status === 'failed') {
      return this.#run.report({ kind: 'ERROR', title, text: text || 'The tool failed.' })
    }
    for (const diff of diffs) {
      this.#run.report({ kind: 'DIFF', title: diff.path, text: unifiedDiff(diff) })
    }
    if (text || diffs.length === 0) this.#run.report({ kind: 'TOOL_RESULT', title, text })
  }
}
