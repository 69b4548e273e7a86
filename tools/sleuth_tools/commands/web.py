"""`sleuth web`: builds the browser version as a static site, and serves it on loopback."""

import argparse
from contextlib import suppress
from pathlib import Path

from sleuth_tools.commands.options import add_cases, add_language, language_of
from sleuth_tools.errors import ToolError
from sleuth_tools.web import pyodide, site
from sleuth_tools.web.server import address_of, open_server

DEFAULT_OUT = Path("build", "web")
DEFAULT_PORT = 8221  # always the same, because a browser keeps saves by address
_HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR", help="default: %(default)s")
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="default: %(default)s; 0 takes a free one",
    )
    add_cases(parser)
    add_language(parser, "the site follows each visitor's")
    parser.add_argument(
        "--only-own", action="store_true", help="show the cases of --cases and no shipped one"
    )
    parser.add_argument("--no-serve", action="store_true", help="only build the site")
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="PATH",
        help=f"the npm package {pyodide.PACKAGE}, as a .tgz or a folder, in place of asking npm",
    )


def run(args: argparse.Namespace) -> int:
    only_own = getattr(args, "only_own", False)  # a program may make these arguments itself
    if only_own and not args.cases:
        raise ToolError("--only-own would leave no case to play. Name yours with --cases DIR.")
    site.refuse_foreign(args.out)
    files = pyodide.pyodide_files(args.pyodide) | site.site_files(args.cases, only_own, language_of(args))
    site.write_site(args.out, files)
    print(f"Built {args.out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")
    if not args.no_serve:
        with open_server(args.out, args.port) as server, suppress(KeyboardInterrupt):
            print(f"Open {address_of(server)} in a browser. Ctrl+C stops serving.", flush=True)
            server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f'"{text}" is not a port, which is a number up to {_HIGHEST_PORT}')
    return int(text)
