ALTER TABLE "rooms" RENAME COLUMN "most_responders" TO "max_responders";

ALTER TABLE "tasks" RENAME COLUMN "share_lessons" TO "guild_wide_lessons";

ALTER TABLE "lessons" RENAME COLUMN "shared" TO "guild_wide";
