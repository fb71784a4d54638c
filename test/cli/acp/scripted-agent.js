// An agent of the Agent Client Protocol that does what a script says, and notes all that it hears.
// It writes the protocol by hand, since the SDK would not let it misbehave. See agent.ts for its use.

import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const [home] = process.argv.slice(2)
const LOG = join(home, 'heard.jsonl')
const script = JSON.parse(readFileSync(join(home, 'script.json'), 'utf8'))
const forEver = () => new Promise(() => setInterval(() => {}, 1000))

const note = (event) => appendFileSync(LOG, `${JSON.stringify(event)}\n`)
const noted = () => readFileSync(LOG, 'utf8').trim().split('\n').map(JSON.parse)

/** One end of a JSON-RPC connection over a pair of streams. */
function connect(input, output, onCall = () => {}) {
  const waiting = new Map()
  const send = (message) => output.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  createInterface({ input }).on('line', (line) => {
    const message = JSON.parse(line)
    if (message.method) onCall(message)
    else waiting.get(message.id)?.(message.result ?? message.error)
  })
  function request(method, params) {
    const id = randomUUID()
    send({ id, method, params })
    return new Promise((resolve) => waiting.set(id, resolve))
  }
  return { send, request }
}

let session
let mcp
let isStubborn = false
let cancel

const update = (change) =>
  client.send({
    method: 'session/update',
    params: { sessionId: session.sessionId, update: change },
  })
const chunk = (sessionUpdate, text) => update({ sessionUpdate, content: { type: 'text', text } })

async function startMcp() {
  const [{ command, args, env }] = session.mcpServers
  const variables = Object.fromEntries(env.map(({ name, value }) => [name, value]))
  const child = spawn(command, args, { env: variables })
  const server = connect(child.stdout, child.stdin)
  const clientInfo = { name: 'scripted', version: '1' }
  await server.request('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo,
  })
  server.send({ method: 'notifications/initialized' })
  return server
}

const OPTIONS = ['allow_always', 'reject_always', 'allow_once', 'reject_once']

/** A step is a list of its name and arguments. One that returns something ends the request with it. */
const STEPS = {
  say: (...texts) => void texts.map((text) => chunk('agent_message_chunk', text)),
  think: (...texts) => void texts.map((text) => chunk('agent_thought_chunk', text)),
  sayToken: () => STEPS.say(...process.env.GUILD_TOKEN.match(/.{1,9}/g)),
  update: (change) => void update(change),
  cost: (amount, currency = 'USD') =>
    void update({ sessionUpdate: 'usage_update', used: 9, size: 99, cost: { amount, currency } }),
  async tool(name, rawInput = {}) {
    const call = { toolCallId: randomUUID(), title: `guild_${name}` }
    update({ sessionUpdate: 'tool_call', ...call, status: 'in_progress', rawInput })
    mcp ??= await startMcp()
    const result = await mcp.request('tools/call', { name, arguments: rawInput })
    const content = result.content.map((each) => ({ type: 'content', content: each }))
    const status = result.isError ? 'failed' : 'completed'
    update({ sessionUpdate: 'tool_call_update', ...call, status, content })
  },
  async ask(call, kinds = OPTIONS) {
    const toolCall = { toolCallId: randomUUID(), ...call }
    const options = kinds.map((kind) => ({ kind, optionId: kind, name: kind }))
    const params = { sessionId: session.sessionId, toolCall, options }
    const { outcome } = await client.request('session/request_permission', params)
    note({ event: 'answered', answer: outcome.optionId ?? outcome.outcome })
  },
  print: (text, stream = 'stdout') => void process[stream].write(text),
  /** Writes the text that many times, or for ever, as fast as it is read. */
  async flood(text, times = Infinity, stream = 'stdout') {
    const line = text.replace('SESSION', session?.sessionId)
    note({ event: 'flooding' })
    for (let sent = 0; sent < times; sent += 1) {
      if (!process[stream].write(line)) await once(process[stream], 'drain')
    }
  },
  /** One stays in its process group, and one leaves it, as the commands of real agents do. */
  leaveChildren() {
    for (const detached of [false, true]) {
      const { pid } = spawn('sleep', ['120'], { detached, stdio: 'ignore' })
      note({ event: 'child', pid })
    }
  },
  /** From here on it ignores a cancel, the end of its input, and SIGTERM. */
  beStubborn() {
    isStubborn = true
  },
  stopReading: () => void process.stdin.pause(),
  hang() {
    note({ event: 'hanging' })
    return forEver()
  },
  async awaitCancel() {
    note({ event: 'hanging' })
    await cancel.signalled
  },
  exit: (code) => new Promise(() => process.stderr.write('', () => process.exit(code))),
  stop: (stopReason) => ({ result: { stopReason } }),
  fail: (code, message, data) => ({ error: { code, message, data } }),
}

async function play(steps = []) {
  for (const [name, ...args] of steps) {
    const answer = await STEPS[name](...args)
    if (answer) return answer
  }
}

const { agentCapabilities = { loadSession: true }, protocolVersion = 1 } = script

function resultOf(method, params) {
  if (method === 'initialize') return { protocolVersion, agentCapabilities }
  if (method === 'session/prompt') return { stopReason: 'end_turn' }
  return method === 'session/new' ? { sessionId: params.sessionId } : {}
}

async function answer({ id, method, params }) {
  if (params.cwd) params.sessionId ??= randomUUID()
  if (params.cwd) session = params
  const turn = noted().filter(({ event }) => event === 'session/prompt').length
  note({ event: method, ...params })
  if (method === 'session/cancel') return isStubborn || cancel?.signal()
  if (method === 'session/prompt') {
    cancel = {}
    cancel.signalled = new Promise((resolve) => Object.assign(cancel, { signal: resolve }))
  }
  const steps =
    method === 'session/prompt' ? (script.turns[turn] ?? script.turns.at(-1)) : script.on?.[method]
  client.send({ id, ...((await play(steps)) ?? { result: resultOf(method, params) }) })
  await play(script.after?.[method])
}

function leaveOn(event) {
  note({ event })
  if (!isStubborn) process.exit(0)
}

note({ event: 'started', pid: process.pid, cwd: process.cwd(), env: process.env })
const client = connect(process.stdin, process.stdout, (message) => void answer(message))
process.stdin.on('end', () => leaveOn('input closed'))
process.on('SIGTERM', () => leaveOn('SIGTERM'))
