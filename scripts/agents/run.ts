// Runs real coding agents under `guild listen --acp`, on a scripted model and with no network.
// Name presets to run only those: npm run test:agents -- opencode codex

import { packageFile } from '../../src/platform/package-files.js'
import { REAL_AGENTS, type RealAgent } from './agents.js'
import { install } from './install.js'
import { namespaceRefusal, runOffline } from './offline.js'

function giveUp(reason: string): never {
  console.error(`No agent was run. ${reason}`)
  process.exit(1)
}

function agentNamed(name: string): RealAgent {
  const agent = REAL_AGENTS.find(({ preset }) => preset === name.toLowerCase())
  const presets = REAL_AGENTS.map(({ preset }) => preset).join(', ')
  return agent ?? giveUp(`There is no preset ${name}, but only ${presets}.`)
}

const named = process.argv.slice(2).map(agentNamed)
const refusal = namespaceRefusal()
if (refusal !== undefined) {
  giveUp(`They run only in a Linux network namespace, which this machine refused: ${refusal}`)
}

function outcomeOf(agent: RealAgent): string {
  if (named.length > 0 && !named.includes(agent)) return 'skipped, since it was not named'
  const obstacle = install(agent)
  // OpenCode installs wherever this check can run, so the check does not pass without it.
  if (obstacle && (agent.preset === 'opencode' || named.includes(agent))) process.exitCode = 1
  if (obstacle) return `skipped, since ${obstacle}`
  console.log(`\n${agent.package} ${agent.version}`)
  if (runOffline(packageFile('scripts/agents/check.ts'), [agent.preset]) === 0) return 'passed'
  process.exitCode = 1
  return 'FAILED'
}

const lines = REAL_AGENTS.map(
  (agent) => `${agent.preset.padEnd(9)}${agent.version.padEnd(9)}${outcomeOf(agent)}`,
)
console.log(`\n${lines.join('\n')}`)
