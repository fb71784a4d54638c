import { setTimeout as sleep } from 'node:timers/promises'
import {
  methods,
  type NewSessionRequest,
  type PromptResponse,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionNotification,
} from '@agentclientprotocol/sdk'
import { type ActiveRun, RunFailure } from '../../../client/active-run.js'
import { SECOND } from '../../../platform/clock.js'
import { type ChosenAgent, isGuildTool } from './agent-choice.js'
import type { AgentEvents, AgentProcess } from './agent-process.js'
import type { Conversation } from './conversations.js'
import { CostMeter } from './cost.js'
import { type Deadlines, inTime, orAbort, waitAtMost } from './deadlines.js'
import { failureOfStop } from './failures.js'
import { CANCELLED, Permissions } from './permissions.js'
import { AFTER_REFUSAL } from './prompt.js'
import { enterMode, initialize, newSession, type Session, wayToResume } from './session.js'
import { Transcript } from './transcript.js'

/** Some agents go on replaying a history after they have said that it is loaded. */
const QUIET_AFTER_REPLAY = 0.5 * SECOND

export interface TurnSetting {
  run: ActiveRun
  chosen: ChosenAgent
  deadlines: Deadlines
  session: NewSessionRequest
  earlier?: Conversation
}

/** One prompt to one process of an agent, from the first request to the cancel. */
export class Turn implements AgentEvents {
  readonly transcript: Transcript
  readonly #setting: TurnSetting
  readonly #permissions: Permissions
  #meter = new CostMeter()
  #sessionId: string | undefined
  #stage: 'starting' | 'resuming' | 'opened' | 'prompted' | 'answered' = 'starting'
  #updates = 0
  #silence: NodeJS.Timeout | undefined

  constructor(setting: TurnSetting) {
    const { run, chosen, session } = setting
    this.#setting = setting
    this.transcript = new Transcript(run)
    this.#permissions = new Permissions({
      run,
      folder: session.cwd,
      isGuildTool: (call) => isGuildTool(chosen, call),
      commandOf: chosen.preset?.commandOf,
      directoryOf: chosen.preset?.directoryOf,
    })
  }

  get isResuming(): boolean {
    return this.#stage === 'resuming'
  }

  get wasPrompted(): boolean {
    return this.#stage === 'prompted' || this.#stage === 'answered'
  }

  /** What a later run can resume. */
  get conversation(): Conversation | undefined {
    if (!this.#sessionId || !this.wasPrompted) return this.#setting.earlier
    return { sessionId: this.#sessionId, counter: this.#meter.counter }
  }

  onUpdate({ sessionId, update }: SessionNotification): void {
    this.#updates += 1
    this.#silence?.refresh()
    if (sessionId !== this.#sessionId) return
    if (update.sessionUpdate === 'usage_update') {
      if (update.cost) this.#meter.read(update.cost)
      this.#reportCost()
    } else if (this.wasPrompted) {
      // Whatever comes before the prompt is history.
      this.transcript.add(update)
    }
  }

  async onPermission(request: RequestPermissionRequest): Promise<RequestPermissionResponse> {
    if (this.#stage !== 'prompted') return CANCELLED
    const current = this.transcript.asked(request.toolCall)
    return this.#permissions
      .answer(current, request.options)
      .finally(() => this.#silence?.refresh())
  }

  /** Opens a session, and returns whether it is the earlier one. */
  async open({ agent }: AgentProcess): Promise<boolean> {
    const { run, chosen, deadlines, session, earlier } = this.#setting
    const step = <Result>(what: string, work: Promise<Result>): Promise<Result> =>
      inTime(deadlines.setUp, what, orAbort(work, run.signal))

    const resume = wayToResume(await step('start', initialize(agent)))
    let opened: Session
    if (earlier && resume) {
      const { sessionId, counter } = earlier
      this.#stage = 'resuming'
      this.#sessionId = sessionId
      this.#meter = new CostMeter(counter)
      const resuming = agent.request(resume, { ...session, sessionId })
      opened = { ...(await step('resume its conversation', resuming)), sessionId }
      if (resume === methods.agent.session.load) await step('end its replay', this.#untilQuiet())
    } else {
      opened = await step('open a session', newSession(agent, session))
      this.#sessionId = opened.sessionId
    }
    const mode = chosen.preset?.mode
    if (mode) await step('change its mode', enterMode(agent, opened, mode))
    const isResumed = this.isResuming
    this.#stage = 'opened'
    return isResumed
  }

  async prompt({ agent }: AgentProcess, texts: string[]): Promise<void> {
    const { run, deadlines } = this.#setting
    const sessionId = this.#sessionId ?? ''
    const stop = AbortSignal.any([run.signal, this.#watchForSilence()])
    let answer: Promise<PromptResponse | null> = Promise.resolve(null)
    const send = async (parts: string[]): Promise<string | undefined> => {
      stop.throwIfAborted()
      this.#stage = 'prompted'
      this.#meter.prompted()
      const prompt = parts.map((text) => ({ type: 'text' as const, text }))
      answer = agent.request(methods.agent.session.prompt, { sessionId, prompt })
      return (await orAbort(answer, stop))?.stopReason
    }
    try {
      this.#judge(await send(texts))
      if (this.#permissions.hasRejected && this.transcript.endsWithCall) {
        run.report({ kind: 'PROMPT', text: AFTER_REFUSAL })
        this.#judge(await send([AFTER_REFUSAL]))
      }
    } finally {
      clearTimeout(this.#silence)
      this.#silence = undefined
      if (stop.aborted) agent.notify(methods.agent.session.cancel, { sessionId }).catch(() => {})
      this.#permissions.cancel()
      if (stop.aborted) await waitAtMost(deadlines.cancel, answer)
    }
  }

  /** Call this once the process has ended, since a cost may come after the answer. */
  finish(): void {
    this.transcript.finish()
    this.#reportCost()
    const start = this.#meter.assumedStart
    if (!start) return
    const text = `Its cost leaves out the ${start} that this conversation had cost before.`
    this.#setting.run.report({ kind: 'NOTE', text })
  }

  #judge(stopReason: string | undefined): void {
    // Some agents end their turn like this after a no. Another run would only ask again.
    if (stopReason === 'cancelled' && this.#permissions.hasRejected) return
    const failure = failureOfStop(stopReason)
    if (failure) throw failure
    this.#stage = 'answered'
  }

  #reportCost(): void {
    const { cost } = this.#meter
    if (cost) this.#setting.run.reportUsage({ cost })
  }

  async #untilQuiet(): Promise<void> {
    for (let seen = -1; seen !== this.#updates; ) {
      seen = this.#updates
      await sleep(QUIET_AFTER_REPLAY)
    }
  }

  /** A tool may work in silence for long, so only the run's own time limit ends one that hangs. */
  #watchForSilence(): AbortSignal {
    const { silence } = this.#setting.deadlines
    const hung = new AbortController()
    this.#silence = setTimeout(() => {
      const isBusy = this.#permissions.isWaiting || this.transcript.calls.open.length > 0
      if (isBusy) this.#silence?.refresh()
      else hung.abort(new RunFailure(`The agent said nothing for ${silence / SECOND} s.`))
    }, silence)
    return hung.signal
  }
}
