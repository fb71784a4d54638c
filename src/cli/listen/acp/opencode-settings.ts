// What makes OpenCode ask. Left to itself, it allows nearly everything.

import { randomUUID } from 'node:crypto'
import { pathToFileURL } from 'node:url'
import { z } from 'zod'
import { packageFile } from '../../../platform/package-files.js'

export const OPENCODE_AGENT = 'guild-listen'

/** The last rule that matches wins, and an agent's own rules come after all others. */
const OPENCODE_RULES = {
  '*': 'ask',
  read: { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' },
  glob: 'allow',
  grep: 'allow',
  todowrite: 'allow',
  skill: 'allow',
  'guild_*': 'allow',
  // These are the tools of another server, such as `guild_other`.
  'guild_*_*': 'ask',
  // A subagent has rules of its own, and OpenCode passes neither its requests nor questions on.
  task: 'deny',
  question: 'deny',
  plan_enter: 'deny',
  plan_exit: 'deny',
}

const opencodeSettings = z.looseObject({
  agent: z.looseObject({}).optional(),
  plugin: z.array(z.unknown()).default([]),
})

export function opencodeEnv(inherited: NodeJS.ProcessEnv): Record<string, string> {
  const own = opencodeSettings.parse(JSON.parse(inherited.OPENCODE_CONFIG_CONTENT || '{}'))
  const agent = { ...own.agent, [OPENCODE_AGENT]: { mode: 'primary', permission: OPENCODE_RULES } }
  const plugin = [
    ...own.plugin,
    pathToFileURL(packageFile('assets/presets/opencode-plugin.js')).href,
  ]
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      ...own,
      agent,
      plugin,
      default_agent: OPENCODE_AGENT,
    }),
    // It also serves HTTP on this machine, where any other user could answer its requests.
    OPENCODE_SERVER_PASSWORD: randomUUID(),
  }
}
