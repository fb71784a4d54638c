import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type {
  PermissionOptionKind,
  RequestPermissionRequest,
  RequestPermissionResponse,
} from '@agentclientprotocol/sdk'
import type { ActiveRun, PermissionQuestion } from '../../../client/active-run.js'
import { SECOND } from '../../../platform/clock.js'
import { reasonOf } from '../../../platform/errors.js'
import { orAbort } from './deadlines.js'
import { questionFor, type Surroundings } from './question.js'
import type { KnownCall, ToolCall } from './tool-calls.js'

export const CANCELLED: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } }

const MOST_OPEN = 20
const MOST_TRIES = 3

/** OpenCode's request can overtake the update that names the folder of a command. */
const FOR_LATE_ARGUMENTS = 0.1 * SECOND

/** For an edit or another tool, the targets do not say what would be done. */
function termsOf({ kind, targets, directory, detail }: PermissionQuestion): unknown[] {
  return [kind, targets, directory, kind === 'EDIT' || kind === 'OTHER' ? detail : undefined]
}

export interface PermissionSetting extends Surroundings {
  run: Pick<ActiveRun, 'askPermission' | 'report'>
  isGuildTool(call: ToolCall): boolean
}

/**
 * Answers an agent's requests, each for one time only. An "always" would be stored by the agent,
 * where its person could neither read nor withdraw it.
 */
export class Permissions {
  readonly #setting: PermissionSetting
  readonly #ended = new AbortController()
  #open = 0
  #hasRejected = false

  constructor(setting: PermissionSetting) {
    this.#setting = setting
    setMaxListeners(MOST_OPEN, this.#ended.signal)
  }

  get isWaiting(): boolean {
    return this.#open > 0
  }

  get hasRejected(): boolean {
    return this.#hasRejected
  }

  /** Answers the open requests, and all later ones, as cancelled. */
  cancel(): void {
    this.#ended.abort()
  }

  /** `current` gives what is known of the call, which may grow while the request is open. */
  async answer(
    current: () => KnownCall,
    options: RequestPermissionRequest['options'],
  ): Promise<RequestPermissionResponse> {
    const { signal } = this.#ended
    const offered = (kind: PermissionOptionKind): string | undefined =>
      options.find((option) => option.kind === kind)?.optionId

    let isAllowed = false
    try {
      if (offered('allow_once') === undefined) throw new Error('It cannot be allowed just once.')
      isAllowed = await this.#decide(current)
    } catch (error) {
      const text = `A request for permission was refused. ${reasonOf(error)}`
      if (!signal.aborted) this.#setting.run.report({ kind: 'ERROR', text })
    }
    if (signal.aborted) return CANCELLED
    if (!isAllowed) this.#hasRejected = true
    const optionId = offered(isAllowed ? 'allow_once' : 'reject_once')
    return optionId === undefined ? CANCELLED : { outcome: { outcome: 'selected', optionId } }
  }

  async #decide(current: () => KnownCall): Promise<boolean> {
    if (this.#open >= MOST_OPEN) throw new Error(`${MOST_OPEN} others are waiting already.`)
    this.#open += 1
    try {
      await sleep(FOR_LATE_ARGUMENTS, undefined, { signal: this.#ended.signal })
      const { call } = current()
      // In another mode it might stop asking.
      if (call.kind === 'switch_mode') throw new Error('It may not change its mode.')
      return this.#setting.isGuildTool(call) || (await this.#ask(current))
    } finally {
      this.#open -= 1
    }
  }

  /** A person may take long to answer. If a link or the call has changed meanwhile, their yes does not hold. */
  async #ask(current: () => KnownCall): Promise<boolean> {
    const { signal } = this.#ended
    let question = await questionFor(current(), this.#setting)
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      signal.throwIfAborted()
      if (!(await orAbort(this.#setting.run.askPermission(question, signal), signal))) return false
      const granted = question
      question = await questionFor(current(), this.#setting)
      if (isDeepStrictEqual(termsOf(question), termsOf(granted))) return true
    }
    throw new Error('It kept changing while it waited.')
  }
}
