import { EventEmitter, once } from 'node:events'
import type { Teardown } from '../../src/platform/teardown.js'
import {
  ASIDE,
  type JsonAnswer,
  type ModelRequest,
  type Reply,
  serveModel,
} from '../support/model-server.js'
import type { WireFormat } from './wire-formats.js'

export interface Call {
  name: string
  input: object
}

interface Question {
  /** The whole request, as JSON. */
  text: string
  tools: string[]
  signal: AbortSignal
  answer: (reply: Reply) => void
}

/** A model that the check speaks for: each of the agent's requests waits for the check's reply. */
export class ScriptedModel {
  url = ''
  isOutOfCredit = false
  #waiting: Question | undefined
  #calls = 0
  readonly #asked = new EventEmitter()
  readonly #format: WireFormat
  readonly #signal: AbortSignal

  constructor(format: WireFormat, signal: AbortSignal) {
    this.#format = format
    this.#signal = signal
  }

  async start(teardown: Teardown, onFailure: (error: unknown) => void): Promise<void> {
    this.url = await serveModel((request) => this.#answer(request), teardown, onFailure)
  }

  /** Waits until the agent turns to its model, and returns what it has sent. */
  async question(): Promise<Question> {
    while (!this.#waiting || this.#waiting.signal.aborted) {
      await once(this.#asked, 'question', { signal: this.#signal })
    }
    return this.#waiting
  }

  async say(text: string): Promise<void> {
    this.#reply(await this.question(), text)
  }

  async call({ name, input }: Call): Promise<void> {
    const question = await this.question()
    if (!question.tools.includes(name)) {
      throw new Error(`The agent did not offer ${name}, but only ${question.tools.join(', ')}.`)
    }
    this.#calls += 1
    this.#reply(question, { id: `call_${this.#calls}`, name, input })
  }

  #reply(question: Question, reply: Reply): void {
    this.#waiting = undefined
    question.answer(reply)
  }

  async #answer({ path, body, signal }: ModelRequest): Promise<string | JsonAnswer> {
    const format = this.#format
    if (!format.path.test(path)) return { status: 200, body: format.otherwise ?? {} }
    if (this.isOutOfCredit) return format.outOfCredit
    const tools = format.tools.parse(body)
    if (tools.length === 0) return format.stream(ASIDE)
    const reply = await new Promise<Reply>((answer) => {
      this.#waiting = { text: JSON.stringify(body), tools, signal, answer }
      this.#asked.emit('question')
    })
    return format.stream(reply)
  }
}
