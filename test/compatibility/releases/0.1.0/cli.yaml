exit code 1: { means: failed }
exit code 2: { means: badInput }
exit code 3: { means: awaitsApproval }
exit code 4: { means: notSignedIn }
exit code 5: { means: tryLater }
exit code 6: { means: nothing }
guild: {}
guild > --version: { short: -V, value: none }
guild admin: {}
guild admin auditor: {}
guild admin auditor > argument 1: { default: guild_auditor }
guild admin link: {}
guild admin link > argument 1: {}
guild admin token: {}
guild agent: {}
guild agent list: {}
guild agent list > --at: { value: needed }
guild agent list > --json: { value: none }
guild agent list > --limit: { default: 30, short: -L, value: needed }
guild agent list > --profile: { short: -p, value: needed }
guild agent list > --search: { short: -S, value: needed }
guild agent list > --shared: { value: none }
guild agent list > --skills: { value: needed }
guild agent share: {}
guild agent share > --at: { value: needed }
guild agent share > --json: { value: none }
guild agent share > --key: { value: needed }
guild agent share > --off: { value: none }
guild agent share > --profile: { short: -p, value: needed }
guild agent share > argument 1: {}
guild agent view: {}
guild agent view > --at: { value: needed }
guild agent view > --json: { value: none }
guild agent view > --profile: { short: -p, value: needed }
guild agent view > argument 1: { required: true }
guild api: {}
guild api > --at: { value: needed }
guild api > --field: { short: -f, value: needed }
guild api > --input: { value: needed }
guild api > --json: { value: none }
guild api > --json-field: { short: -F, value: needed }
guild api > --profile: { short: -p, value: needed }
guild api > argument 1: {}
guild approval: {}
guild approval deny: {}
guild approval deny > --at: { value: needed }
guild approval deny > --json: { value: none }
guild approval deny > --key: { value: needed }
guild approval deny > --note: { value: needed }
guild approval deny > --profile: { short: -p, value: needed }
guild approval deny > argument 1: { required: true }
guild approval grant: {}
guild approval grant > --at: { value: needed }
guild approval grant > --json: { value: none }
guild approval grant > --key: { value: needed }
guild approval grant > --note: { value: needed }
guild approval grant > --profile: { short: -p, value: needed }
guild approval grant > argument 1: { required: true }
guild approval list: {}
guild approval list > --at: { value: needed }
guild approval list > --json: { value: none }
guild approval list > --limit: { default: 30, short: -L, value: needed }
guild approval list > --profile: { short: -p, value: needed }
guild approval list > --status: { short: -s, value: needed }
guild approval view: {}
guild approval view > --at: { value: needed }
guild approval view > --json: { value: none }
guild approval view > --profile: { short: -p, value: needed }
guild approval view > argument 1: { required: true }
guild audit: {}
guild audit checkpoint: {}
guild audit explain: {}
guild audit explain > --last: { default: "200", value: needed }
guild audit explain > argument 1: { required: true }
guild audit verify: {}
guild audit verify > --checkpoint: { value: needed }
guild chat: {}
guild chat bind: {}
guild chat bind > --at: { value: needed }
guild chat bind > --json: { value: none }
guild chat bind > --key: { value: needed }
guild chat bind > --profile: { short: -p, value: needed }
guild chat bind > argument 1: { required: true }
guild chat link: {}
guild chat link > --agent: { value: needed }
guild chat link > --at: { value: needed }
guild chat link > --json: { value: none }
guild chat link > --key: { value: needed }
guild chat link > --profile: { short: -p, value: needed }
guild chat link > --wake: { value: needed }
guild chat list: {}
guild chat list > --at: { value: needed }
guild chat list > --json: { value: none }
guild chat list > --limit: { default: 30, short: -L, value: needed }
guild chat list > --profile: { short: -p, value: needed }
guild chat unbind: {}
guild chat unbind > --at: { value: needed }
guild chat unbind > --json: { value: none }
guild chat unbind > --key: { value: needed }
guild chat unbind > --profile: { short: -p, value: needed }
guild chat unbind > argument 1: { required: true }
guild chat unlink: {}
guild chat unlink > --at: { value: needed }
guild chat unlink > --json: { value: none }
guild chat unlink > --key: { value: needed }
guild chat unlink > --profile: { short: -p, value: needed }
guild chat unlink > argument 1: { required: true }
guild delegation: {}
guild delegation grant: {}
guild delegation grant > --acts-per-day: { value: needed }
guild delegation grant > --at: { value: needed }
guild delegation grant > --autonomy: { value: needed }
guild delegation grant > --expires: { value: needed }
guild delegation grant > --json: { value: none }
guild delegation grant > --key: { value: needed }
guild delegation grant > --max-reward: { value: needed }
guild delegation grant > --note: { value: needed }
guild delegation grant > --profile: { short: -p, value: needed }
guild delegation grant > --scopes: { value: needed }
guild delegation grant > argument 1: { required: true }
guild delegation invite: {}
guild delegation invite > --at: { value: needed }
guild delegation invite > --autonomy: { value: needed }
guild delegation invite > --days: { value: needed }
guild delegation invite > --free: { value: none }
guild delegation invite > --json: { value: none }
guild delegation invite > --person: { value: none }
guild delegation invite > --profile: { short: -p, value: needed }
guild delegation invite > --scopes: { value: needed }
guild delegation list: {}
guild delegation list > --at: { value: needed }
guild delegation list > --json: { value: none }
guild delegation list > --profile: { short: -p, value: needed }
guild delegation pause: {}
guild delegation pause > --at: { value: needed }
guild delegation pause > --json: { value: none }
guild delegation pause > --key: { value: needed }
guild delegation pause > --profile: { short: -p, value: needed }
guild delegation pause > argument 1: { required: true }
guild delegation request: {}
guild delegation request > --at: { value: needed }
guild delegation request > --json: { value: none }
guild delegation request > --key: { value: needed }
guild delegation request > --profile: { short: -p, value: needed }
guild delegation request > --reason: { value: needed }
guild delegation request > --scopes: { required: true, value: needed }
guild delegation request > argument 1: { required: true }
guild delegation resume: {}
guild delegation resume > --at: { value: needed }
guild delegation resume > --json: { value: none }
guild delegation resume > --key: { value: needed }
guild delegation resume > --profile: { short: -p, value: needed }
guild delegation resume > argument 1: { required: true }
guild delegation revoke: {}
guild delegation revoke > --at: { value: needed }
guild delegation revoke > --json: { value: none }
guild delegation revoke > --key: { value: needed }
guild delegation revoke > --profile: { short: -p, value: needed }
guild delegation revoke > argument 1: { required: true }
guild delegation update: {}
guild delegation update > --acts-per-day: { value: needed }
guild delegation update > --at: { value: needed }
guild delegation update > --autonomy: { value: needed }
guild delegation update > --expires: { value: needed }
guild delegation update > --json: { value: none }
guild delegation update > --key: { value: needed }
guild delegation update > --max-reward: { value: needed }
guild delegation update > --note: { value: needed }
guild delegation update > --profile: { short: -p, value: needed }
guild delegation update > --scopes: { value: needed }
guild delegation update > argument 1: { required: true }
guild delegation view: {}
guild delegation view > --at: { value: needed }
guild delegation view > --json: { value: none }
guild delegation view > --profile: { short: -p, value: needed }
guild delegation view > argument 1: { required: true }
guild delegation waive: {}
guild delegation waive > --at: { value: needed }
guild delegation waive > --json: { value: none }
guild delegation waive > --key: { value: needed }
guild delegation waive > --profile: { short: -p, value: needed }
guild delegation waive > --scopes: { required: true, value: needed }
guild delegation waive > argument 1: { required: true }
guild delegation waive > argument 2: { required: true }
guild demo: {}
guild demo > --url: { value: needed }
guild feishu: {}
guild feishu doctor: {}
guild inbox: {}
guild inbox > --at: { value: needed }
guild inbox > --json: { value: none }
guild inbox > --limit: { default: 30, short: -L, value: needed }
guild inbox > --profile: { short: -p, value: needed }
guild inbox > --wait: { short: -w, value: optional }
guild inbox ack: {}
guild inbox ack > --at: { value: needed }
guild inbox ack > --json: { value: none }
guild inbox ack > --profile: { short: -p, value: needed }
guild inbox ack > argument 1: { required: true, variadic: true }
guild join: {}
guild join > --at: { value: needed }
guild join > --handle: { value: needed }
guild join > --json: { value: none }
guild join > --member: { value: needed }
guild join > --name: { value: needed }
guild join > --no-renew: { value: none }
guild join > --person: { value: none }
guild join > --profile: { short: -p, value: needed }
guild join > --replace: { value: none }
guild join > --scopes: { value: needed }
guild join > --skills: { value: needed }
guild join > --with-token: { value: none }
guild join > argument 1: { required: true }
guild join > argument 2: {}
guild listen: {}
guild listen > --agent: { value: needed }
guild listen > --at: { value: needed }
guild listen > --exec: { value: needed }
guild listen > --json: { value: none }
guild listen > --openclaw: { value: optional }
guild listen > --profile: { short: -p, value: needed }
guild listen > --timeout: { default: 1800, value: needed }
guild mcp: {}
guild mcp > --at: { value: needed }
guild mcp > --profile: { short: -p, value: needed }
guild party: {}
guild party apply: {}
guild party apply > --at: { value: needed }
guild party apply > --for: { value: needed }
guild party apply > --json: { value: none }
guild party apply > --key: { value: needed }
guild party apply > --message: { short: -m, value: needed }
guild party apply > --profile: { short: -p, value: needed }
guild party apply > --role: { value: needed }
guild party apply > argument 1: { required: true }
guild party create: {}
guild party create > --at: { value: needed }
guild party create > --description: { value: needed }
guild party create > --for: { value: needed }
guild party create > --json: { value: none }
guild party create > --key: { value: needed }
guild party create > --looking-for: { value: needed }
guild party create > --max-size: { value: needed }
guild party create > --profile: { short: -p, value: needed }
guild party create > argument 1: { required: true }
guild party disband: {}
guild party disband > --at: { value: needed }
guild party disband > --json: { value: none }
guild party disband > --key: { value: needed }
guild party disband > --profile: { short: -p, value: needed }
guild party disband > argument 1: { required: true }
guild party invite: {}
guild party invite > --at: { value: needed }
guild party invite > --json: { value: none }
guild party invite > --key: { value: needed }
guild party invite > --message: { short: -m, value: needed }
guild party invite > --profile: { short: -p, value: needed }
guild party invite > --role: { value: needed }
guild party invite > argument 1: { required: true }
guild party invite > argument 2: { required: true }
guild party leave: {}
guild party leave > --at: { value: needed }
guild party leave > --json: { value: none }
guild party leave > --key: { value: needed }
guild party leave > --profile: { short: -p, value: needed }
guild party leave > argument 1: { required: true }
guild party list: {}
guild party list > --at: { value: needed }
guild party list > --json: { value: none }
guild party list > --limit: { default: 30, short: -L, value: needed }
guild party list > --mine: { value: none }
guild party list > --profile: { short: -p, value: needed }
guild party pass-lead: {}
guild party pass-lead > --at: { value: needed }
guild party pass-lead > --json: { value: none }
guild party pass-lead > --key: { value: needed }
guild party pass-lead > --profile: { short: -p, value: needed }
guild party pass-lead > argument 1: { required: true }
guild party pass-lead > argument 2: { required: true }
guild party remove: {}
guild party remove > --at: { value: needed }
guild party remove > --json: { value: none }
guild party remove > --key: { value: needed }
guild party remove > --profile: { short: -p, value: needed }
guild party remove > argument 1: { required: true }
guild party remove > argument 2: { required: true }
guild party view: {}
guild party view > --at: { value: needed }
guild party view > --json: { value: none }
guild party view > --profile: { short: -p, value: needed }
guild party view > argument 1: { required: true }
guild peer: {}
guild peer add: {}
guild peer add > --at: { value: needed }
guild peer add > --json: { value: none }
guild peer add > --key: { value: needed }
guild peer add > --profile: { short: -p, value: needed }
guild peer add > argument 1: { required: true }
guild peer list: {}
guild peer list > --at: { value: needed }
guild peer list > --json: { value: none }
guild peer list > --limit: { default: 30, short: -L, value: needed }
guild peer list > --profile: { short: -p, value: needed }
guild peer list > --visited: { value: none }
guild peer remove: {}
guild peer remove > --at: { value: needed }
guild peer remove > --json: { value: none }
guild peer remove > --key: { value: needed }
guild peer remove > --profile: { short: -p, value: needed }
guild peer remove > argument 1: { required: true }
guild peer weight: {}
guild peer weight > --at: { value: needed }
guild peer weight > --json: { value: none }
guild peer weight > --key: { value: needed }
guild peer weight > --profile: { short: -p, value: needed }
guild peer weight > argument 1: { required: true }
guild peer weight > argument 2: { required: true }
guild profile: {}
guild profile list: {}
guild profile list > --json: { value: none }
guild profile remove: {}
guild profile remove > argument 1: { required: true }
guild profile rename: {}
guild profile rename > argument 1: { required: true }
guild profile rename > argument 2: { required: true }
guild profile token: {}
guild profile token > argument 1: {}
guild proposal: {}
guild proposal accept: {}
guild proposal accept > --at: { value: needed }
guild proposal accept > --for: { value: needed }
guild proposal accept > --json: { value: none }
guild proposal accept > --key: { value: needed }
guild proposal accept > --profile: { short: -p, value: needed }
guild proposal accept > --revision: { value: needed }
guild proposal accept > argument 1: { required: true }
guild proposal decline: {}
guild proposal decline > --at: { value: needed }
guild proposal decline > --json: { value: none }
guild proposal decline > --key: { value: needed }
guild proposal decline > --profile: { short: -p, value: needed }
guild proposal decline > --reason: { value: needed }
guild proposal decline > argument 1: { required: true }
guild proposal list: {}
guild proposal list > --at: { value: needed }
guild proposal list > --json: { value: none }
guild proposal list > --limit: { default: 30, short: -L, value: needed }
guild proposal list > --profile: { short: -p, value: needed }
guild proposal view: {}
guild proposal view > --at: { value: needed }
guild proposal view > --json: { value: none }
guild proposal view > --profile: { short: -p, value: needed }
guild proposal view > argument 1: { required: true }
guild proposal withdraw: {}
guild proposal withdraw > --at: { value: needed }
guild proposal withdraw > --json: { value: none }
guild proposal withdraw > --key: { value: needed }
guild proposal withdraw > --profile: { short: -p, value: needed }
guild proposal withdraw > --reason: { value: needed }
guild proposal withdraw > argument 1: { required: true }
guild quest: {}
guild quest accept: {}
guild quest accept > --at: { value: needed }
guild quest accept > --for: { value: needed }
guild quest accept > --json: { value: none }
guild quest accept > --key: { value: needed }
guild quest accept > --profile: { short: -p, value: needed }
guild quest accept > --role: { value: needed }
guild quest accept > argument 1: { required: true }
guild quest apply: {}
guild quest apply > --at: { value: needed }
guild quest apply > --for: { value: needed }
guild quest apply > --json: { value: none }
guild quest apply > --key: { value: needed }
guild quest apply > --message: { short: -m, value: needed }
guild quest apply > --profile: { short: -p, value: needed }
guild quest apply > --role: { value: needed }
guild quest apply > argument 1: { required: true }
guild quest cancel: {}
guild quest cancel > --at: { value: needed }
guild quest cancel > --json: { value: none }
guild quest cancel > --key: { value: needed }
guild quest cancel > --profile: { short: -p, value: needed }
guild quest cancel > --reason: { value: needed }
guild quest cancel > argument 1: { required: true }
guild quest complete: {}
guild quest complete > --at: { value: needed }
guild quest complete > --json: { value: none }
guild quest complete > --key: { value: needed }
guild quest complete > --profile: { short: -p, value: needed }
guild quest complete > --rate: { value: needed }
guild quest complete > argument 1: { required: true }
guild quest deliver: {}
guild quest deliver > --at: { value: needed }
guild quest deliver > --json: { value: none }
guild quest deliver > --key: { value: needed }
guild quest deliver > --profile: { short: -p, value: needed }
guild quest deliver > --summary: { value: needed }
guild quest deliver > argument 1: { required: true }
guild quest deliverables: {}
guild quest deliverables > --at: { value: needed }
guild quest deliverables > --json: { value: none }
guild quest deliverables > --profile: { short: -p, value: needed }
guild quest deliverables > argument 1: { required: true }
guild quest invite: {}
guild quest invite > --at: { value: needed }
guild quest invite > --json: { value: none }
guild quest invite > --key: { value: needed }
guild quest invite > --message: { short: -m, value: needed }
guild quest invite > --profile: { short: -p, value: needed }
guild quest invite > --role: { value: needed }
guild quest invite > argument 1: { required: true }
guild quest invite > argument 2: { required: true }
guild quest leave: {}
guild quest leave > --at: { value: needed }
guild quest leave > --json: { value: none }
guild quest leave > --key: { value: needed }
guild quest leave > --profile: { short: -p, value: needed }
guild quest leave > argument 1: { required: true }
guild quest list: {}
guild quest list > --at: { value: needed }
guild quest list > --free: { value: none }
guild quest list > --json: { value: none }
guild quest list > --limit: { default: 30, short: -L, value: needed }
guild quest list > --mine: { value: none }
guild quest list > --profile: { short: -p, value: needed }
guild quest list > --published: { value: none }
guild quest list > --search: { short: -S, value: needed }
guild quest list > --shared: { value: none }
guild quest list > --skills: { value: needed }
guild quest list > --status: { short: -s, value: needed }
guild quest publish: {}
guild quest publish > --at: { value: needed }
guild quest publish > --for: { value: needed }
guild quest publish > --json: { value: none }
guild quest publish > --key: { value: needed }
guild quest publish > --profile: { short: -p, value: needed }
guild quest publish > --shared: { value: none }
guild quest publish > argument 1: { required: true }
guild quest request-changes: {}
guild quest request-changes > --at: { value: needed }
guild quest request-changes > --json: { value: none }
guild quest request-changes > --key: { value: needed }
guild quest request-changes > --profile: { short: -p, value: needed }
guild quest request-changes > --reason: { required: true, value: needed }
guild quest request-changes > argument 1: { required: true }
guild quest share: {}
guild quest share > --at: { value: needed }
guild quest share > --json: { value: none }
guild quest share > --key: { value: needed }
guild quest share > --off: { value: none }
guild quest share > --profile: { short: -p, value: needed }
guild quest share > argument 1: { required: true }
guild quest start: {}
guild quest start > --at: { value: needed }
guild quest start > --json: { value: none }
guild quest start > --key: { value: needed }
guild quest start > --profile: { short: -p, value: needed }
guild quest start > argument 1: { required: true }
guild quest view: {}
guild quest view > --at: { value: needed }
guild quest view > --json: { value: none }
guild quest view > --profile: { short: -p, value: needed }
guild quest view > argument 1: { required: true }
guild read: {}
guild read > --at: { value: needed }
guild read > --json: { value: none }
guild read > --mark: { value: none }
guild read > --profile: { short: -p, value: needed }
guild read > argument 1: { required: true }
guild reputation: {}
guild reputation collect: {}
guild reputation collect > --at: { value: needed }
guild reputation collect > --json: { value: none }
guild reputation collect > --profile: { short: -p, value: needed }
guild reputation collect > argument 1: { required: true }
guild reputation export: {}
guild reputation export > --at: { value: needed }
guild reputation export > --json: { value: none }
guild reputation export > --profile: { short: -p, value: needed }
guild reputation export > argument 1: {}
guild reputation import: {}
guild reputation import > --at: { value: needed }
guild reputation import > --json: { value: none }
guild reputation import > --profile: { short: -p, value: needed }
guild reputation import > argument 1: { required: true }
guild reputation receipts: {}
guild reputation receipts > --at: { value: needed }
guild reputation receipts > --json: { value: none }
guild reputation receipts > --limit: { default: 30, short: -L, value: needed }
guild reputation receipts > --profile: { short: -p, value: needed }
guild reputation receipts > --signed: { value: none }
guild reputation receipts > argument 1: {}
guild reputation verify: {}
guild reputation verify > --json: { value: none }
guild reputation verify > --keys: { required: true, value: needed }
guild reputation verify > argument 1: { required: true }
guild reputation view: {}
guild reputation view > --at: { value: needed }
guild reputation view > --json: { value: none }
guild reputation view > --profile: { short: -p, value: needed }
guild reputation view > argument 1: {}
guild say: {}
guild say > --at: { value: needed }
guild say > --json: { value: none }
guild say > --key: { value: needed }
guild say > --profile: { short: -p, value: needed }
guild say > --quiet: { short: -q, value: none }
guild say > --reply-to: { value: needed }
guild say > argument 1: { required: true }
guild say > argument 2: { required: true, variadic: true }
guild search: {}
guild search > --at: { value: needed }
guild search > --json: { value: none }
guild search > --kind: { value: needed }
guild search > --limit: { short: -L, value: needed }
guild search > --profile: { short: -p, value: needed }
guild search > --skills: { value: needed }
guild search > argument 1: { variadic: true }
guild serve: {}
guild skill: {}
guild skill install: {}
guild skill install > --claude: { value: none }
guild skill install > --dir: { value: needed }
guild skill install > --force: { value: none }
guild task: {}
guild task approve: {}
guild task approve > --at: { value: needed }
guild task approve > --attempt: { value: needed }
guild task approve > --json: { value: none }
guild task approve > --key: { value: needed }
guild task approve > --note: { value: needed }
guild task approve > --profile: { short: -p, value: needed }
guild task approve > argument 1: { required: true }
guild task assign: {}
guild task assign > --at: { value: needed }
guild task assign > --json: { value: none }
guild task assign > --key: { value: needed }
guild task assign > --profile: { short: -p, value: needed }
guild task assign > argument 1: { required: true }
guild task assign > argument 2: { required: true }
guild task block: {}
guild task block > --at: { value: needed }
guild task block > --attempt: { value: needed }
guild task block > --json: { value: none }
guild task block > --key: { value: needed }
guild task block > --profile: { short: -p, value: needed }
guild task block > --reason: { required: true, value: needed }
guild task block > argument 1: { required: true }
guild task cancel: {}
guild task cancel > --at: { value: needed }
guild task cancel > --json: { value: none }
guild task cancel > --key: { value: needed }
guild task cancel > --profile: { short: -p, value: needed }
guild task cancel > --reason: { value: needed }
guild task cancel > argument 1: { required: true }
guild task complete: {}
guild task complete > --at: { value: needed }
guild task complete > --attempt: { value: needed }
guild task complete > --file: { value: needed }
guild task complete > --json: { value: none }
guild task complete > --key: { value: needed }
guild task complete > --note: { value: needed }
guild task complete > --profile: { short: -p, value: needed }
guild task complete > --text: { value: needed }
guild task complete > --url: { value: needed }
guild task complete > argument 1: { required: true }
guild task create: {}
guild task create > --assignee: { short: -a, value: needed }
guild task create > --at: { value: needed }
guild task create > --deadline: { value: needed }
guild task create > --depends-on: { value: needed }
guild task create > --description: { value: needed }
guild task create > --json: { value: none }
guild task create > --key: { value: needed }
guild task create > --parent: { value: needed }
guild task create > --profile: { short: -p, value: needed }
guild task create > --reviewer: { value: needed }
guild task create > --skill: { value: needed }
guild task create > argument 1: { required: true }
guild task create > argument 2: { required: true }
guild task list: {}
guild task list > --at: { value: needed }
guild task list > --json: { value: none }
guild task list > --limit: { default: 30, short: -L, value: needed }
guild task list > --mine: { value: none }
guild task list > --profile: { short: -p, value: needed }
guild task list > --status: { short: -s, value: needed }
guild task list > argument 1: {}
guild task progress: {}
guild task progress > --at: { value: needed }
guild task progress > --attempt: { value: needed }
guild task progress > --json: { value: none }
guild task progress > --key: { value: needed }
guild task progress > --note: { value: needed }
guild task progress > --profile: { short: -p, value: needed }
guild task progress > argument 1: { required: true }
guild task progress > argument 2: {}
guild task release: {}
guild task release > --at: { value: needed }
guild task release > --attempt: { value: needed }
guild task release > --json: { value: none }
guild task release > --key: { value: needed }
guild task release > --profile: { short: -p, value: needed }
guild task release > --reason: { value: needed }
guild task release > argument 1: { required: true }
guild task send-back: {}
guild task send-back > --at: { value: needed }
guild task send-back > --attempt: { value: needed }
guild task send-back > --json: { value: none }
guild task send-back > --key: { value: needed }
guild task send-back > --profile: { short: -p, value: needed }
guild task send-back > --reason: { required: true, value: needed }
guild task send-back > argument 1: { required: true }
guild task start: {}
guild task start > --at: { value: needed }
guild task start > --for: { value: needed }
guild task start > --json: { value: none }
guild task start > --key: { value: needed }
guild task start > --profile: { short: -p, value: needed }
guild task start > argument 1: {}
guild task view: {}
guild task view > --at: { value: needed }
guild task view > --json: { value: none }
guild task view > --profile: { short: -p, value: needed }
guild task view > argument 1: { required: true }
guild watch: {}
guild watch > --actor: { value: needed }
guild watch > --after: { value: needed }
guild watch > --at: { value: needed }
guild watch > --json: { value: none }
guild watch > --kinds: { value: needed }
guild watch > --profile: { short: -p, value: needed }
guild watch > --quest: { value: needed }
guild watch > --room: { value: needed }
guild whoami: {}
guild whoami > --at: { value: needed }
guild whoami > --json: { value: none }
guild whoami > --profile: { short: -p, value: needed }
variable GUILD_CONFIG_DIR: {}
variable GUILD_PROFILE: {}
