import { readFile, realpath } from 'node:fs/promises'
import { join, sep } from 'node:path'
import type { ActiveRun } from '../../../client/active-run.js'
import { reasonOf, SetupError } from '../../../platform/errors.js'
import { packageFile } from '../../../platform/package-files.js'
import { badUsage } from '../../failure.js'
import { type Environment, ProfileStore } from '../../profiles/store.js'
import type { RunHandler } from '../worker.js'
import { type ChosenAgent, chooseAgent, chooseFolder, PRESET_NAMES } from './agent-choice.js'
import { type AgentEvents, startAgent } from './agent-process.js'
import { Conversations } from './conversations.js'
import { DEADLINES, type Deadlines, inTime } from './deadlines.js'
import { type Driver, drive } from './drive.js'
import { agentEnvironment } from './environment.js'
import { CANCELLED } from './permissions.js'
import { skillPrompt } from './prompt.js'
import { initialize } from './session.js'

export interface AcpOptions {
  /** A preset's name, or a line for the shell. */
  agent: string
  folder?: string
  env: Environment
  log: (message: string) => void
  deadlines?: Partial<Deadlines>
}

const IGNORED: AgentEvents = { onUpdate() {}, onPermission: async () => CANCELLED }

function cannotStart({ title, preset }: ChosenAgent, error: unknown): SetupError {
  if (preset && (error as NodeJS.ErrnoException).code === 'ENOENT') {
    const missing = `${title} is not installed, or ${preset.command} is not on the PATH.`
    return new SetupError(`${missing} To install it: ${preset.install}`)
  }
  const presets = preset ? '' : ` --acp takes ${PRESET_NAMES}, or a command that speaks ACP.`
  return new SetupError(`Cannot start ${title}.${presets} ${reasonOf(error)}`)
}

/** A mistake should show while its maker is still at the terminal. This calls no model. */
async function tryStarting({ chosen, folder: cwd, env, deadlines }: Driver): Promise<void> {
  const started = await startAgent({ ...chosen.start, cwd, env }, IGNORED, deadlines)
  try {
    await inTime(deadlines.setUp, 'start', initialize(started.agent))
  } catch (error) {
    throw await started.explain(error)
  } finally {
    await started.end()
  }
}

async function tokensKnownTo(env: Environment): Promise<string[]> {
  const profiles = await new ProfileStore(env).all().catch(() => [])
  const tokens = [env.GUILD_TOKEN ?? '', ...profiles.map(({ token }) => token)]
  return tokens.map((token) => token.trim()).filter(Boolean)
}

/** Agents read their folder without asking, and a person's token could grant their requests. */
async function refuseIfHoldsProfiles(folder: string, env: Environment): Promise<void> {
  const profiles = await realpath(new ProfileStore(env).path).catch(() => undefined)
  if (!profiles?.startsWith(join(folder, sep))) return
  throw badUsage(
    `An agent in ${folder} could read your tokens in ${profiles} without asking. Give --dir a project's folder, or move the profiles and set GUILD_CONFIG_DIR.`,
  )
}

/** Prepares to drive an agent over the Agent Client Protocol, with a new process for each run. */
export async function acpWorker(
  options: AcpOptions,
): Promise<{ program: string; handleRun: RunHandler }> {
  const { env, log } = options
  const chosen = chooseAgent(options.agent)
  const folder = await chooseFolder(options.folder)
  await refuseIfHoldsProfiles(folder, env)
  const skill = skillPrompt(await readFile(packageFile('assets/skill/SKILL.md'), 'utf8'))
  const driver: Driver = {
    chosen,
    folder,
    env: agentEnvironment(env, await tokensKnownTo(env), folder, chosen.preset),
    skill: chosen.preset?.advice ? `${skill}${chosen.preset.advice}\n\n` : skill,
    conversations: new Conversations(env),
    deadlines: { ...DEADLINES, ...options.deadlines },
  }
  log(`Trying ${chosen.title} in ${driver.folder}.`)
  await tryStarting(driver).catch((error) => {
    throw cannotStart(chosen, error)
  })
  if (!chosen.preset)
    log('It is no preset, so it asks permission only where its own settings say so.')

  async function handleRun(run: ActiveRun): Promise<void> {
    // This is no SetupError, which would end the listener with nobody told.
    await chooseFolder(driver.folder).catch((error) => {
      throw new Error(reasonOf(error))
    })
    await driver.conversations.forgetOld()
    await drive(driver, run)
  }
  return { program: chosen.title, handleRun }
}
