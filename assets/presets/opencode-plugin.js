// OpenCode asks about the programs that it finds in a command line. It finds none in a line such as
// `> file` or `cd . > file`, and runs that unasked, though it empties the file. So unless a line
// plainly starts a program, it is given one that does nothing.

const NO_PROGRAMS =
  'cd|chdir|pushd|popd|push-location|set-location|export|declare|typeset|local|readonly|unset|' +
  'unsetenv|if|for|select|while|until|case|function'

const STARTS_PROGRAM = new RegExp(
  `^(cd [\\w./~-]+ && )?(?!(${NO_PROGRAMS})(?![\\w./-]))[a-z./][\\w./-]*( +[\\w"'./|&<>~*-]|$)`,
  'i',
)

export const AlwaysAsk = async () => ({
  'tool.execute.before': async ({ tool }, { args }) => {
    if (tool === 'bash' && !STARTS_PROGRAM.test(args.command))
      args.command = `true; ${args.command}`
  },
})
