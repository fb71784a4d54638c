import { isDeepStrictEqual } from 'node:util'
import type {
  PermissionOptionKind,
  RequestPermissionRequest,
  RequestPermissionResponse,
} from '@agentclientprotocol/sdk'
import type { ActiveRun } from '../../../client/active-run.js'
import { reasonOf } from '../../../platform/errors.js'
import { orAbort } from './deadlines.js'
import { questionFor, type Surroundings } from './question.js'
import type { KnownCall, ToolCall } from './tool-calls.js'

export const CANCELLED: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } }

const MOST_OPEN = 20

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

  async answer(
    known: KnownCall,
    options: RequestPermissionRequest['options'],
  ): Promise<RequestPermissionResponse> {
    const { signal } = this.#ended
    const offered = (kind: PermissionOptionKind): string | undefined =>
      options.find((option) => option.kind === kind)?.optionId

    let isAllowed = false
    try {
      signal.throwIfAborted()
      if (offered('allow_once') === undefined) throw new Error('It cannot be allowed just once.')
      // In another mode it might stop asking.
      if (known.call.kind === 'switch_mode') throw new Error('It may not change its mode.')
      isAllowed = this.#setting.isGuildTool(known.call) || (await this.#ask(known))
    } catch (error) {
      const text = `A request for permission was refused. ${reasonOf(error)}`
      if (!signal.aborted) this.#setting.run.report({ kind: 'ERROR', text })
    }
    if (signal.aborted) return CANCELLED
    if (!isAllowed) this.#hasRejected = true
    const optionId = offered(isAllowed ? 'allow_once' : 'reject_once')
    return optionId === undefined ? CANCELLED : { outcome: { outcome: 'selected', optionId } }
  }

  async #ask(known: KnownCall): Promise<boolean> {
    const { run } = this.#setting
    if (this.#open >= MOST_OPEN) throw new Error(`${MOST_OPEN} others are waiting already.`)
    this.#open += 1
    try {
      const question = await questionFor(known, this.#setting)
      if (!(await orAbort(run.askPermission(question), this.#ended.signal))) return false
      // A person may take a long time, and a link may have been made or changed meanwhile.
      const { targets, directory } = await questionFor(known, this.#setting)
      if (isDeepStrictEqual(targets, question.targets) && directory === question.directory) {
        return true
      }
      throw new Error('A path leads elsewhere than it did when the request was made.')
    } finally {
      this.#open -= 1
    }
  }
}
