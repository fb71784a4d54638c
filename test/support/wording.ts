import { makeProgram } from '../../src/cli/program.js'
import { wordingOf } from '../../src/cli/wording.js'

export const CLI_WORDING = wordingOf(makeProgram())
