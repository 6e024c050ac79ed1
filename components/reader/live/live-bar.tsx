import { type ReactNode, useSyncExternalStore } from "react";
import { RunBar } from "@/components/reader/heading/run-bar";
import { formatRunTime } from "@/components/reader/heading/run-words";
import { Button } from "@/components/ui/button";
import { ArrowDownToLine } from "@/components/ui/icons";
import { everySecond } from "@/components/ui/time/time";
import type { RunView } from "@/lib/web/view/paste-view";
import type { Following } from "./following";

function RunningTime({ startedAt }: Pick<RunView, "startedAt">): ReactNode {
  const words = useSyncExternalStore(
    everySecond,
    () => formatRunTime(Math.max(0, Math.floor((Date.now() - Date.parse(startedAt)) / 1000))),
    () => "",
  );
  return <span role="timer">{words}</span>;
}

function FollowButton({ following }: { following: Following }): ReactNode {
  const isOn = useSyncExternalStore(following.subscribe, following.isOn, () => true);
  return (
    <Button
      type="button"
      look="quiet"
      aria-pressed={isOn}
      title="Keep the last line on the screen"
      onClick={isOn ? following.stop : following.resume}
    >
      <ArrowDownToLine aria-hidden /> Follow
    </Button>
  );
}

type Props = { run: RunView; isCutOff?: boolean; following: Following };

export function LiveBar({ run, isCutOff, following }: Props): ReactNode {
  return (
    <RunBar {...{ run, isCutOff }} sticks>
      {run.live && (
        <>
          {!isCutOff && <RunningTime startedAt={run.startedAt} />}
          <noscript>This page does not update by itself.</noscript>
          <span className="needs-script not-printed">
            <FollowButton following={following} />
          </span>
        </>
      )}
    </RunBar>
  );
}
