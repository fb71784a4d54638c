import { join } from 'node:path'
import { packageFile } from '../../src/platform/package-files.js'
import { installPinned } from '../pinned-install.js'
import type { RealAgent } from './agents.js'

function folderOf({ preset, version }: RealAgent): string {
  return packageFile(`node_modules/.cache/agent-${preset}-${version}`)
}

/** The folder of an installed agent's commands. */
export function commandsOf(agent: RealAgent): string {
  return join(folderOf(agent), 'node_modules/.bin')
}

/**
 * Installs an agent, or says why it cannot be run here. This is the only step that needs a network,
 * and only the first time. It runs none of the agent's code.
 */
export function install(agent: RealAgent): string | undefined {
  if (Number.parseInt(process.versions.node, 10) < agent.leastNode) {
    return `it needs Node ${agent.leastNode}, and this is ${process.versions.node}`
  }
  try {
    installPinned(folderOf(agent), { [agent.package]: agent.version })
    return undefined
  } catch {
    return 'npm could not install it'
  }
}

/** The script that npm would have run after installing it, if it needs one. */
export function installScriptOf(agent: RealAgent): string | undefined {
  return (
    agent.installScript && join(folderOf(agent), 'node_modules', agent.package, agent.installScript)
  )
}
