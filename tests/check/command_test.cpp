// `check` as a command: its output, its exit status and its report.
#include "shaders.h"

#include "lab/base/text.h"
#include "tests/lab/lab.h"

#include <csignal>

namespace {

const std::pair<std::string, std::string> endlessLoop = {
    "float fade = 1.0;",
    "float fade = 1.0; while (N.z > -2.0) { N = normalize(sin(N) + P); sum += N; }"};

Words check(const std::string &arguments) {
    return lab("check --time-limit 200 " + arguments);
}

TEST(Check, TheWholeEquationPassesWithNoDisplay) {
    const Outcome outcome = run(words("env -u DISPLAY") + check("lab/lessons/fixed-function.frag"));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_TRUE(has(outcome.out, "specular       pass     Blinn, viewer at infinity"));
    EXPECT_TRUE(has(outcome.out, "adds up 8 of the 8 lights"));
    EXPECT_EQ(outcome.err, "");
}

TEST(Check, TheWholeEquationPassesWithEveryOptionOn) {
    const Folder folder;
    folder.write("a.vert", contentsOf(project("lab/lessons/fixed-function.vert")));
    folder.write("a.frag", replaced(contentsOf(project("lab/lessons/fixed-function.frag")),
                                    " 0\n#endif", " 1\n#endif"));
    const Outcome outcome = run(check(folder.path()));
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_TRUE(has(outcome.out, "Blinn, local viewer"));
}

TEST(Check, TheRootPairGetsTheVerdictThatTheManualShows) {
    const Outcome outcome = run(check("shader.vert"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.out, "light-color    fail     off by up to "));
    EXPECT_TRUE(has(outcome.out, "not multiplied by gl_LightSource[i].diffuse"));
    const Words lines = split(outcome.out, '\n');
    ASSERT_EQ(lines.size(), 21U);
    for (size_t i = 1; i <= 18; ++i) {
        const Words fields = words(lines[i]);
        const std::string manual = contentsOf(project("docs/tutorial.md"));
        const size_t row = manual.find("\n| " + fields.at(1) + " |");
        ASSERT_NE(row, std::string::npos);
        EXPECT_TRUE(
            has(manual.substr(row, manual.find('\n', row + 1) - row), "`" + fields[0] + "`"));
    }
}

TEST(Check, RequireDecidesTheExitStatus) {
    EXPECT_EQ(run(check("--require diffuse,per-pixel shader.vert")).status, 0);
    EXPECT_EQ(run(check("shader.vert --require diffuse,specular")).status, 1);
    EXPECT_EQ(run(check("shader.vert --require spot")).status, 1) << "skipped is not a pass";
    const Outcome unknown = run(check("shader.vert --require shiny"));
    EXPECT_EQ(unknown.status, 2);
    EXPECT_TRUE(has(unknown.err, "compiles, transform, diffuse"));
}

TEST(Check, TellsAPairThatReadsNoLightState) {
    const Outcome outcome = run(check("lab/lessons/phong.vert"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.out, "reads no built-in light state"));
}

TEST(Check, NamesTheHighlightThatItFound) {
    const Folder folder;
    const Submission phong{"a",
                           {{"dot(N, normalize(L + V))", "dot(reflect(-L, N), normalize(-P))"}}};
    EXPECT_TRUE(has(run(check(phong.writeIn(folder))).out, "Phong reflection, local viewer"));
}

TEST(Check, EachPathGetsOneLineAndItsTextStaysText) {
    const Folder folder;
    const std::string formula = "=HYPERLINK(\"x\",\"<b>\")";
    Submission{formula, {{"void main() {", "#error <script>, \"hi\"\nvoid main() {"}}}.writeIn(
        folder);
    Submission{"matt", {{" + specular)", ")"}}}.writeIn(folder);
    const Outcome outcome = run(
        check("--csv --report out") + Words{formula, "absent\nname", "matt/a.frag"}, folder.path());
    EXPECT_EQ(outcome.status, 2);
    const Words lines = split(outcome.out, '\n');
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_TRUE(startsWith(lines[0], "path,compiles,transform,"));
    EXPECT_TRUE(startsWith(lines[1], "\"'=HYPERLINK(\"\"x\"\",\"\"<b>\"\")\",fail,skipped,"))
        << lines[1];
    EXPECT_TRUE(has(lines[1], "<script>, \"\"hi\"\""));
    EXPECT_TRUE(startsWith(lines[2], "absent name,skipped,"));
    EXPECT_TRUE(has(lines[2], "No such file"));
    EXPECT_TRUE(startsWith(lines[3], "matt/a.frag,pass,pass,"));

    const std::string page = contentsOf(folder / "out/index.html");
    EXPECT_FALSE(has(page, "<script>"));
    EXPECT_FALSE(has(page, "<b>"));
    EXPECT_TRUE(has(page, "src=\"003-specular-difference.png\""));
    EXPECT_GT(readPng(folder / "out/003-specular-expected.png").lit(), 500);
    EXPECT_EQ(readPng(folder / "out/003-specular-actual.png").lit(), 0);
    EXPECT_GT(readPng(folder / "out/003-specular-difference.png").lit(), 500);
}

TEST(Check, AReportReplacesOnlyAnEarlierReport) {
    const Folder folder;
    for (int round = 0; round < 2; ++round)
        EXPECT_EQ(run(check("shader.vert --report " + folder / "again")).status, 1);
    const std::string page = folder.write("index.html", "my home page");
    EXPECT_EQ(run(check("shader.vert --report " + folder.path().string())).status, 2);
    EXPECT_EQ(contentsOf(page), "my home page");
}

TEST(Check, AnInterruptLeavesTheEarlierReportWhole) {
    const Folder folder;
    const auto snapshot = [&] {
        std::map<fs::path, std::string> files;
        for (const auto &entry : fs::directory_iterator(folder.path()))
            files[entry.path()] = contentsOf(entry.path());
        return files;
    };
    const Words toReport = check("--report " + folder.path().string());
    run(toReport + words("lab/lessons/fixed-function.frag"));
    const auto before = snapshot();
    Process again(toReport + Words(500, "shader.vert"));
    ASSERT_TRUE(eventually([&] { return again.out().size() > 4000; }));
    kill(again.id(), SIGTERM);
    again.wait();
    EXPECT_GT(before.size(), 40U);
    EXPECT_TRUE(snapshot() == before);
}

TEST(Check, EveryVerdictNamesItsTwoFilesAndNoneIsSomeoneElses) {
    const Folder folder;
    folder.write("amy_1_11_phong.vert", contentsOf(project("shader.vert")));
    for (const char *name : {"amy_1_12_phong.frag", "bob_2_13_phong.frag"})
        folder.write(name, contentsOf(project("shader.frag")));
    const std::string both = "amy_1_12_phong.frag bob_2_13_phong.frag --report out";
    const Outcome outcome = run(check("--csv " + both), folder.path());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has(outcome.out, ",reason,vertex,fragment"));
    EXPECT_TRUE(has(outcome.out, ",,amy_1_11_phong.vert,amy_1_12_phong.frag"));
    EXPECT_TRUE(has(outcome.out, "\nbob_2_13_phong.frag,skipped,"));
    for (const std::string &text :
         {run(check(both), folder.path()).out, contentsOf(folder / "out/index.html")})
        EXPECT_TRUE(has(text, "amy_1_11_phong.vert and amy_1_12_phong.frag"));
}

TEST(Check, BeingStoppedCostsNoTime) {
    Process process(words("setsid env GALLIUM_DRIVER=llvmpipe") +
                    lab("check --csv --time-limit 2 --require diffuse") + Words(30, "shader.vert"));
    ASSERT_TRUE(eventually([&] { return !process.out().empty(); }));
    ASSERT_EQ(kill(-process.id(), SIGSTOP), 0);
    sleepFor(2.5);
    kill(-process.id(), SIGCONT);
    EXPECT_EQ(process.wait().status, 0) << process.out();
}

TEST(Check, AShaderThatNeverFinishesCostsOnlyItsLine) {
    const Folder folder;
    const Submission endless{"endless", {endlessLoop}};
    folder.write("quick/a.vert", "void main() { gl_Position = ftransform(); }");
    folder.write("quick/a.frag", "void main() { gl_FragColor = vec4(1.0); }");
    const Outcome outcome =
        run(lab("check --csv --time-limit 3 " + endless.writeIn(folder) + " " + folder / "quick"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(split(outcome.out, '\n').at(1), "time limit of 3 s"));
    EXPECT_TRUE(has(split(outcome.out, '\n').at(2), "quick,pass,pass"));
}

TEST(Check, ACrashCostsOnlyItsLine) {
    const Folder folder;
    const Submission endless{"endless", {endlessLoop}};
    Process process(
        check("--csv lab/lessons/phong.vert " + endless.writeIn(folder) + " shader.vert"));
    ASSERT_TRUE(eventually(
        [&] { return has(process.out(), "phong.vert,") && process.children().size() == 1; }));
    kill(process.children().at(0), SIGKILL);
    const Words lines = split(process.wait().out, '\n');
    EXPECT_TRUE(has(lines.at(2), "it crashed the driver"));
    EXPECT_TRUE(startsWith(lines.at(3), "shader.vert,pass,pass,pass,"));
}

TEST(Check, JudgesOnTheSoftwareRendererAndNamesIt) {
    const Words elsewhere = words("env -u LIBGL_ALWAYS_SOFTWARE GALLIUM_DRIVER=zink");
    EXPECT_TRUE(has(run(elsewhere + check("shader.vert")).out, "\nJudged on llvmpipe"));
    const std::string csv = run(elsewhere + check("--csv shader.vert")).out;
    EXPECT_TRUE(has(csv, ",renderer\n"));
    EXPECT_TRUE(has(csv, "llvmpipe"));
}

TEST(Check, ShowsProgressOnATerminal) {
    const std::string command = joined(check("--csv absent absent"), " ");
    EXPECT_TRUE(has(run({"script", "-qec", command, "/dev/null"}).out, "checked 1 of 2"));
}

} // namespace
