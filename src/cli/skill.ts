import { existsSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { SetupError } from '../platform/errors.js'
import { packageFile } from '../platform/package-files.js'
import { fromWorkingFolder } from './invocation.js'
import { print } from './terminal/output.js'

/** Hosts expect the folder to have the name that the skill's front matter gives. */
const SKILL_NAME = 'adventurers-guild'

export interface SkillOptions {
  claude?: boolean
  dir?: string
  force?: boolean
}

async function install(file: string, skill: string, force: boolean): Promise<void> {
  if (!force && existsSync(file) && (await readFile(file, 'utf8')) !== skill) {
    throw new SetupError(`${file} differs from this version's. Pass --force to replace it.`)
  }
  await mkdir(dirname(file), { recursive: true })
  await writeFile(file, skill)
}

export async function installSkill({ claude, dir, force = false }: SkillOptions): Promise<void> {
  const folder = dir ?? join(homedir(), claude ? '.claude' : '.agents', 'skills')
  const file = join(fromWorkingFolder(folder), SKILL_NAME, 'SKILL.md')
  const skill = await readFile(packageFile('assets/skill/SKILL.md'), 'utf8')
  try {
    await install(file, skill, force)
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error
    throw new SetupError(`Cannot install the skill: ${error.message}`)
  }
  print(`Installed ${file}`)
}
