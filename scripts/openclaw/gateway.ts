import { randomUUID } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import pRetry from 'p-retry'
import { freePort } from '../../src/platform/free-port.js'
import { packageFile } from '../../src/platform/package-files.js'
import { installPinned } from '../pinned-install.js'
import type { Machine } from '../support/machine.js'

const OPENCLAW_VERSION = '2026.9.6'

const OFFLINE = {
  OPENCLAW_OFFLINE: '1',
  OPENCLAW_DISABLE_BONJOUR: '1',
  OPENCLAW_NO_AUTO_UPDATE: '1',
  OPENCLAW_SKIP_CHANNELS: '1',
}

/**
 * Installs OpenClaw and returns its entry point. This is the only step that needs a network, and
 * only the first time.
 */
export function installOpenClaw(): string {
  const folder = packageFile(`node_modules/.cache/openclaw-${OPENCLAW_VERSION}`)
  installPinned(folder, { openclaw: OPENCLAW_VERSION }, { runScripts: true })
  return join(folder, 'node_modules/openclaw/openclaw.mjs')
}

export interface GatewayPlan {
  entry: string
  modelsUrl: string
  /** Each agent's MCP server, by the agent's id, which is also the name of its model. */
  mcpServers: Record<string, object>
  signal: AbortSignal
}

export interface RunningGateway {
  url: string
  hookToken: string
}

function configOf(plan: GatewayPlan, port: number, hookToken: string): object {
  const ids = Object.keys(plan.mcpServers)
  const agentOf = (id: string): object => ({
    model: `scripted/${id}`,
    tools: { deny: ids.filter((other) => other !== id).map((other) => `guild-${other}__*`) },
  })
  const provider = {
    baseUrl: plan.modelsUrl,
    apiKey: 'unused',
    api: 'openai-completions',
    models: ids.map((id) => ({ id, name: id })),
  }
  return {
    gateway: { mode: 'local', bind: 'loopback', port, auth: { token: randomUUID() } },
    update: { checkOnStart: false },
    hooks: { enabled: true, token: hookToken, allowedAgentIds: ids },
    models: { catalogRefresh: { enabled: false }, providers: { scripted: provider } },
    tools: { toolSearch: false },
    mcp: { servers: Object.fromEntries(ids.map((id) => [`guild-${id}`, plan.mcpServers[id]])) },
    agents: {
      ownership: 'explicit',
      defaults: { model: { primary: `scripted/${ids[0]}` }, heartbeat: { every: '0m' } },
      entries: Object.fromEntries(ids.map((id) => [id, agentOf(id)])),
    },
  }
}

export async function startGateway(machine: Machine, plan: GatewayPlan): Promise<RunningGateway> {
  const port = await freePort()
  const hookToken = randomUUID()
  const state = join(machine.home, '.openclaw')
  await mkdir(state, { recursive: true })
  await writeFile(join(state, 'openclaw.json'), JSON.stringify(configOf(plan, port, hookToken)))
  machine.keepRunning('openclaw', [plan.entry, 'gateway'], OFFLINE)

  const url = `http://127.0.0.1:${port}`
  async function expectReady(): Promise<void> {
    const response = await fetch(`${url}/readyz`, { signal: plan.signal })
    if (!response.ok) throw new Error(`OpenClaw is not ready: ${response.status}`)
  }
  await pRetry(expectReady, { retries: Infinity, factor: 1, signal: plan.signal })
  return { url, hookToken }
}

/** Gives an agent a request from its person, and waits for the end of that run. */
export async function tell(
  { url, hookToken }: RunningGateway,
  agentId: string,
  message: string,
): Promise<void> {
  async function startRun(): Promise<string> {
    const response = await fetch(`${url}/hooks/agent`, {
      method: 'POST',
      headers: { authorization: `Bearer ${hookToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ agentId, message, deliver: false, waitForCompletion: true }),
    })
    // A busy gateway drops a run that it could not start within 15 seconds.
    if (response.status === 503) throw new Error(`OpenClaw did not start a run of ${agentId}.`)
    return response.text()
  }
  const answer = await pRetry(startRun, { retries: 5 })
  if (!answer.includes('"status":"ok"')) throw new Error(`The run of ${agentId} failed: ${answer}`)
}
