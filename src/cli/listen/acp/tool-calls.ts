import type { Diff, ToolCallUpdate } from '@agentclientprotocol/sdk'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'

export type ToolCall = ToolCallUpdate

/** What has been said of one call, and how much of that is in the transcript. */
export interface KnownCall {
  call: ToolCall
  size: number
  /** A result may replace the content that held them. */
  diffs: Diff[]
  /** The start of what its command has printed, where that comes in pieces. */
  printed: string
  shownInput?: string
  isResultShown?: boolean
}

export function hasEnded({ status }: ToolCall): boolean {
  return status === 'completed' || status === 'failed'
}

function diffsIn({ content }: ToolCall): Diff[] {
  return (content ?? []).filter((each) => each.type === 'diff')
}

/** The arguments of a call, if they have names. */
export function inputOf({ rawInput }: ToolCall): Record<string, unknown> {
  const hasNames = typeof rawInput === 'object' && rawInput !== null && !Array.isArray(rawInput)
  return hasNames ? (rawInput as Record<string, unknown>) : {}
}

const MOST_PRINTED = 32_000

const piece = z.object({ data: z.string() })

/** Codex sends a command's output only in this extension of the protocol. */
function printedWith({ _meta }: ToolCall, earlier: string): string {
  const sent = _meta?.terminal_output_delta ?? _meta?.terminal_output
  if (!sent || earlier.length >= MOST_PRINTED) return earlier
  return earlier + (piece.safeParse(sent).data?.data ?? '').slice(0, MOST_PRINTED)
}

function merged(known: KnownCall | undefined, update: ToolCall): KnownCall {
  const changes = Object.entries(update).filter(([, value]) => value != null)
  const diffs = diffsIn(update)
  return {
    ...known,
    call: { ...known?.call, ...Object.fromEntries(changes), toolCallId: update.toolCallId },
    printed: printedWith(update, known?.printed ?? ''),
    size: Math.max(known?.size ?? 0, JSON.stringify(update).length),
    diffs: diffs.length > 0 ? diffs : (known?.diffs ?? []),
  }
}

/** A request for permission may repeat only some of its call's arguments, and leave out its folder. */
export function withRequest(known: KnownCall, request: ToolCall): KnownCall {
  const input = { ...inputOf(known.call), ...inputOf(request) }
  const hasNames = Object.keys(input).length > 0 && typeof request.rawInput !== 'string'
  const rawInput = hasNames ? input : request.rawInput
  return merged(known, { ...request, rawInput })
}

/** An update names only what has changed, so the latest calls are remembered, within a fixed size. */
export class ToolCalls {
  readonly #known = new LRUCache<string, KnownCall>({
    max: 200,
    maxSize: 8_000_000,
    sizeCalculation: ({ size }) => size,
  })

  merge(update: ToolCall): KnownCall {
    const earlier = this.#known.get(update.toolCallId)
    // Some agents number their calls anew in each reply of the model.
    const isAnother = earlier?.isResultShown && update.status != null && !hasEnded(update)
    const known = merged(isAnother ? undefined : earlier, update)
    this.#known.set(update.toolCallId, known)
    return known
  }

  /** The call with this id, unless it has ended. */
  ongoing(id: string): KnownCall | undefined {
    const known = this.#known.get(id)
    return known && !hasEnded(known.call) ? known : undefined
  }

  /** The calls that have not ended, oldest first. */
  get open(): KnownCall[] {
    return [...this.#known.values()].filter(({ call }) => !hasEnded(call)).reverse()
  }
}
